import { BEST_EFFORT, type Effort, hintEffort } from "./effort.ts";
import { type Line, lineOf, mayReorderAces, REDEAL, withFreeAces } from "./moves.ts";
import { type GapsState, isWon, play } from "./rules.ts";
import { decideInSlices } from "./ruling.ts";
import { fullScore } from "./settling.ts";
import type { Best, Budget, Verdict } from "./solution.ts";
import { bestInSlices } from "./solver/best.ts";
import { finish, type Sliced } from "./solver/meter.ts";

// What to play: one policy for the page, `solve` and `odds`. It is fair, since it never sees a shuffle to come.

export interface Advice {
  /** Of this round. */
  readonly verdict: Verdict;
  /** To a win if one is found, or else to the best of the round. Empty where the round should end. */
  readonly line: Line;
  /** The cards that are settled at the line's end. */
  readonly score: number;
  /** Whether no line settles more. */
  readonly proven: boolean;
  /** The positions visited in search of a win. */
  readonly nodes: number;
}

export const toWin = ({ deck }: GapsState, line: Line, nodes = 0): Advice => ({
  verdict: "winnable",
  line,
  score: fullScore(deck),
  proven: true,
  nodes,
});

/** Aces that are placed move only to settle more. */
function* bestInAnyOrder(state: GapsState, budget: Budget): Sliced<Best> {
  const own = yield* bestInSlices(state, budget);
  if (!mayReorderAces(state)) return own;
  const open = yield* bestInSlices(withFreeAces(state), budget);
  return open.score > own.score ? open : { ...own, proven: open.proven };
}

/** `budgetOf` is called as each search begins, so that the page can give it a deadline. */
export function* adviseInSlices(state: GapsState, budgetOf: (effort: Effort) => Budget): Sliced<Advice> {
  const { verdict, line, nodes } = yield* decideInSlices(state, budgetOf(hintEffort(state.fill)));
  if (line) return toWin(state, line, nodes);
  const best = yield* bestInAnyOrder(state, budgetOf(BEST_EFFORT));
  const { score, proven } = best;
  if (score === fullScore(state.deck)) return toWin(state, lineOf(state, best), nodes);
  return { verdict: proven ? "unwinnable" : verdict, line: lineOf(state, best), score, proven, nodes };
}

/** With no clock, so it is the same on every machine. */
export const advise = (state: GapsState): Advice => finish(adviseInSlices(state, ({ nodes }) => ({ nodes })));

/** Whether a player who follows every hint wins. */
export function hintsWin(state: GapsState): boolean {
  const { line } = advise(state);
  if (line.length > 0) return hintsWin(line.reduce(play, state));
  return isWon(state) || (state.redeals > 0 && hintsWin(play(state, REDEAL)));
}
