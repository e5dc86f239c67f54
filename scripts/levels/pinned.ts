import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

/** A list that players count on, kept as a module of data. */
export interface PinnedList {
  readonly name: string;
  readonly file: URL;
  /** The text of the module. */
  make(): string | Promise<string>;
  /** `sample` is how many entries get the costly tests. */
  check(sample: number): Promise<{ readonly faults: readonly string[]; readonly summary: string }>;
}

/** Makes the lists that have no file yet. Returns whether there was one. */
async function makeMissing(lists: readonly PinnedList[]): Promise<boolean> {
  const missing = lists.filter(({ file }) => !existsSync(file));
  for (const list of missing) {
    console.log(`Making ${list.name}.`);
    writeFileSync(list.file, await list.make());
  }
  if (missing.length === 0)
    console.error("The lists exist, and players count on them. Use --check to check them.");
  return missing.length > 0;
}

/** Returns whether all are sound. */
async function checkAll(lists: readonly PinnedList[], sample: number): Promise<boolean> {
  let sound = true;
  for (const list of lists) {
    const { faults, summary } = await list.check(sample);
    console.log(`${list.name}: ${summary}`);
    for (const fault of faults) console.error(`${list.name}: ${fault}`);
    sound &&= faults.length === 0;
  }
  return sound;
}

/** A script's whole command line: `[--check [--sample N]] [NAME…]`. Returns whether all went well. */
export async function makeOrCheck(all: readonly PinnedList[]): Promise<boolean> {
  const { values, positionals } = parseArgs({
    options: { check: { type: "boolean" }, sample: { type: "string" } },
    allowPositionals: true,
  });
  const lists = all.filter(({ name }) => positionals.every((part) => name.includes(part)));
  const sample = Number(values.sample ?? Infinity);
  if (lists.length === 0) console.error(`The lists are ${all.map(({ name }) => name).join(", ")}.`);
  else if (!(sample >= 1)) console.error("--sample takes a number from 1 up.");
  else return values.check ? checkAll(lists, sample) : makeMissing(lists);
  return false;
}

export const moduleText = (meaning: string, entries: readonly unknown[]): string =>
  `// ${meaning} Players count on these: they may never change.\n` +
  `// prettier-ignore\nexport default ${JSON.stringify(entries)};\n`;

export function take<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}
