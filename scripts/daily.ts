// Makes the table of daily deals, or with --check proves every entry again.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { nextDeal } from "../src/cards/deal.ts";
import { rimpiattinoLayout } from "../src/games/rimpiattino/deals.ts";
import { PLAY_NODES, PROOF_NODES, solveDeal } from "../src/games/gaps/grade.ts";
import { winningArrangements } from "../src/games/rimpiattino/arrangements.ts";

const TABLE = new URL("../src/play/daily-deals.json", import.meta.url);
const FIRST_DAY = "2026-01-01";
const DAYS = 3653;

const winsOf = (deal: number): number => winningArrangements(rimpiattinoLayout(deal)).length;

interface Game {
  /** Far apart, so that Enigma, which borrows Rimpiattino's deals, never shares one with it. */
  readonly from: number;
  readonly proves: (deal: number, nodes: number) => boolean;
}

const gaps = (game: "lacune" | "buchi", from: number): Game => ({
  from,
  proves: (deal, nodes) => solveDeal(game, "right", deal, nodes).verdict === "winnable",
});

const GAMES: Readonly<Record<string, Game>> = {
  rimpiattino: { from: 1_000_000_000, proves: (deal) => winsOf(deal) > 0 },
  enigma: { from: 2_000_000_000, proves: (deal) => winsOf(deal) === 1 },
  lacune: gaps("lacune", 3_000_000_000),
  buchi: gaps("buchi", 4_000_000_000),
};

/** Each deal as its difference from the one before: small numbers, which compress well. */
function stepsOf({ from, proves }: Game): number[] {
  const deals: number[] = [];
  for (let deal = from; deals.length < DAYS; deal = nextDeal(deal)) {
    if (proves(deal, PROOF_NODES)) deals.push(deal);
  }
  return deals.map((deal, day) => deal - (deals[day - 1] ?? 0));
}

async function make(): Promise<string[]> {
  if (existsSync(TABLE))
    return ["The table exists, and players count on its deals. Use --check to prove it."];
  const lists = Object.entries(GAMES).map(([name, game]) => [name, stepsOf(game)]);
  const text = JSON.stringify({ first: FIRST_DAY, ...Object.fromEntries(lists) });
  writeFileSync(TABLE, await format(text, { ...(await resolveConfig(TABLE)), parser: "json" }));
  return [];
}

function check(): string[] {
  const table: Record<string, number[]> = JSON.parse(readFileSync(TABLE, "utf8"));
  const faults: string[] = [];
  const seen = new Set<number>();
  for (const [name, { proves }] of Object.entries(GAMES)) {
    if (table[name].length !== DAYS) faults.push(`${name} has ${table[name].length} deals, not ${DAYS}.`);
    let deal = 0;
    for (const step of table[name]) {
      deal += step;
      if (seen.has(deal)) faults.push(`${name} ${deal} is in the table twice.`);
      if (!proves(deal, PLAY_NODES)) faults.push(`${name} ${deal} has no proof.`);
      seen.add(deal);
    }
  }
  if (faults.length === 0) console.log(`All ${seen.size} deals are proven.`);
  return faults;
}

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const faults = values.check ? check() : await make();
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
