// Proves every daily deal again, which is due after any change to a search.
import type { Game } from "../src/engine/game.ts";
import type { GapsId } from "../src/games/gaps/deals.ts";
import { hintEffort } from "../src/games/gaps/effort.ts";
import { buchi, lacune, montana } from "../src/games/gaps/game.ts";
import { type Fill, FILLS_WITHOUT_ACES } from "../src/games/gaps/position.ts";
import { solveDeal } from "../src/games/gaps/winnable.ts";
import { winningArrangements } from "../src/games/rimpiattino/arrangements.ts";
import { enigma } from "../src/games/rimpiattino/enigma/game.ts";
import { rimpiattino } from "../src/games/rimpiattino/game.ts";
import { DAYS } from "./levels/entries.ts";

const winsOf = (deal: number): number => winningArrangements(rimpiattino.deal(deal)).length;
const solves = (game: GapsId, fill: Fill, deal: number): boolean =>
  solveDeal(game, fill, deal, hintEffort(fill).nodes).verdict === "winnable";

const PROOFS: [Game, (deal: number) => boolean][] = [
  [rimpiattino, (deal) => winsOf(deal) > 0],
  [enigma, (deal) => winsOf(deal) === 1],
  [lacune, (deal) => solves("lacune", "right", deal)],
  [buchi, (deal) => solves("buchi", "right", deal)],
  [montana, (deal) => FILLS_WITHOUT_ACES.every((fill) => solves("montana", fill, deal))],
];

const faults: string[] = [];
const seen = new Set<number>();
for (const [{ id, lists }, proves] of PROOFS) {
  const { default: steps } = await lists.days();
  if (steps.length !== DAYS) faults.push(`${id} has ${steps.length} deals, not ${DAYS}.`);
  let deal = 0;
  for (const step of steps) {
    deal += step;
    if (seen.has(deal)) faults.push(`${id} ${deal} is listed twice.`);
    if (!proves(deal)) faults.push(`${id} ${deal} has no proof.`);
    seen.add(deal);
  }
}
if (faults.length === 0) console.log(`All ${seen.size} deals are proven.`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
