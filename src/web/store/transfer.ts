import { GameError } from "../../cards/error.ts";
import { pastOf, recordsOf, THIS_DEVICE } from "../../engine/history.ts";
import { dealOf } from "../../engine/record.ts";
import { isInPlay, type Save } from "../../engine/session.ts";
import { dealHash, type Setup } from "../../engine/setup.ts";
import { printBackup, readBackup } from "../../engine/storage/backup.ts";
import type { ChosenSettings, Contents } from "../../engine/storage/contents.ts";
import { ASIDE, RIVAL, SAVE, SETTING } from "../../engine/storage/format.ts";
import { contains, goesOnFrom, isSameValue, mergeSettings } from "../../engine/storage/merge.ts";
import { saveKey } from "../../engine/storage/save.ts";
import { unlessHeldUp } from "./connection.ts";
import type { StoreParts } from "./parts.ts";

export interface Export {
  readonly file: Blob;
  /** False if the database could not be read, so that the file holds only what this page has in memory. */
  readonly isWhole: boolean;
}

/** How many of each an import has brought. */
export interface ImportReport {
  /** Games that were not here, or that were played further on the other device. */
  readonly games: number;
  /** Games that went another way on the other device, and stay as they were here. */
  readonly kept: readonly Setup[];
  readonly records: number;
  readonly rivalGames: number;
  readonly settings: number;
}

/** Holds the name by which other devices know this one. It is made at the first export. */
const DEVICE = "device";

const BACKED_UP = [SAVE, SETTING, RIVAL, ASIDE];

export async function exportAll({ items, history, saves, settings, rivals }: StoreParts): Promise<Export> {
  const isWhole = await unlessHeldUp(items.refresh());
  // Reading each item sets the damaged ones aside, for which an import would refuse the whole file.
  for (const key of items.keys(SAVE)) saves.load(key);
  settings.chosen();
  rivals.list();
  const events = history.dump();
  const device = items.read(DEVICE, String) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  items.write(DEVICE, device);
  const entries = BACKED_UP.flatMap(items.keys).map((key) => [key, items.read(key, (data) => data)]);
  const text = printBackup({ device, items: Object.fromEntries(entries), history: events });
  return { file: new Blob([text], { type: "application/json" }), isWhole };
}

const isLeftInHistory = ({ history }: StoreParts, { setup, tryId }: Save): boolean =>
  pastOf(history.load(dealHash(setup))).tries.some(({ id, result }) => id === tryId && result === "left");

/** A try that is in play here is no loss, though another copy of it was left. */
export function keepTriesInPlay(parts: StoreParts, saves: readonly Save[]): void {
  for (const save of saves)
    if (isInPlay(save) && isLeftInHistory(parts, save))
      parts.history.add([{ kind: "resumed", ...dealOf(save.setup), id: save.tryId! }]);
}

export function keepOthers({ items }: StoreParts, others: Contents["others"]): void {
  for (const [key, data] of Object.entries(others))
    if (BACKED_UP.some((prefix) => key.startsWith(prefix)) && !items.text(key)) items.write(key, data);
}

/** Returns how many results are new. */
function importHistory(parts: StoreParts, backup: Contents): number {
  const { items, history, saves } = parts;
  const ownName = items.read(DEVICE, String);
  const rename = (device: unknown): string => {
    const name = device === THIS_DEVICE ? backup.device : String(device);
    return name === ownName ? THIS_DEVICE : name;
  };
  const results = (): string[] => recordsOf(history.load()).map(({ id, result }) => `${id} ${result}`);
  const known = new Set(results());
  history.merge(
    backup.history.map((event) => ({
      ...event,
      device: rename(event.device),
      ...("from" in event && { from: rename(event.from) }),
    })),
  );
  keepTriesInPlay(parts, saves.list());
  const added = results().filter((result) => !known.has(result)).length;
  const upTo = backup.history.reduce((most, { order }) => Math.max(most, order), 0);
  // A file with nothing new must not bring back a streak that has been lost since.
  if (added > 0) history.add([{ kind: "imported", from: rename(THIS_DEVICE), upTo }]);
  return added;
}

function importSave(parts: StoreParts, theirs: Save): "brought" | "kept" | "known" {
  const { saves, history } = parts;
  const own = saves.load(saveKey(theirs.setup));
  if (own && !goesOnFrom(theirs, own)) {
    const isKnown = [own, own.previous].some((save) => save && contains(save, theirs));
    return isKnown ? "known" : "kept";
  }
  history.passOrder(theirs.updated);
  saves.store({
    ...theirs,
    // The backup may be older than the leaving of its game.
    ...(isInPlay(theirs) && isLeftInHistory(parts, theirs) && { result: "left" }),
    ...(own ? { updated: history.nextOrder(), imported: own.imported } : { imported: true }),
  });
  return theirs.begun ? "brought" : "known";
}

function importSettings({ settings }: StoreParts, theirs: ChosenSettings): number {
  const before = settings.load();
  settings.choose(mergeSettings(settings.chosen(), theirs));
  return Object.entries(settings.load()).filter(([name, value]) => !isSameValue(value, before[name])).length;
}

/** The whole file is checked before anything is written. */
export async function importAll(parts: StoreParts, file: Blob): Promise<ImportReport> {
  const { games, items, rivals } = parts;
  const backup = await readBackup(games, file);
  await unlessHeldUp(items.refresh());
  const records = importHistory(parts, backup);
  const outcomes = backup.saves.map((save) => importSave(parts, save));
  const rivalGames = backup.rivalGames.filter(rivals.store).length;
  const settings = importSettings(parts, backup.settings);
  keepOthers(parts, backup.others);
  await unlessHeldUp(items.flush());
  if (!items.isAllStored()) throw new GameError("storage", "The browser could not store all of it.");
  return {
    games: outcomes.filter((outcome) => outcome === "brought").length,
    kept: backup.saves.filter((_, index) => outcomes[index] === "kept").map(({ setup }) => setup),
    ...{ records, rivalGames, settings },
  };
}
