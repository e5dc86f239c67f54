import type { Card } from "../../cards/card.ts";
import { chanceOfRedeal } from "./chance.ts";
import { BEST_EFFORT, type Effort, hintEffort } from "./effort.ts";
import { type Line, lineOf, mayReorderAces, REDEAL, withFreeAces } from "./moves.ts";
import { cardMoves, type GapsState, isWon, play } from "./rules.ts";
import { decideInSlices } from "./ruling.ts";
import { fullScore, score, type Shape, shapeOf } from "./settling.ts";
import type { Best, Budget, Verdict } from "./solution.ts";
import { type Aim, bestChance, MOST_CARDS, pack } from "./solver/aim.ts";
import { bestInSlices } from "./solver/best.ts";
import { finish, type Sliced } from "./solver/meter.ts";

// What to play: one policy for the page, `solve` and `odds`. It is fair, since it never sees a shuffle to come.

export interface Advice {
  /** Of this round. */
  readonly verdict: Verdict;
  /**
   * To a win if one is found. Otherwise to the best chance after a redeal, or with none left to the most cards.
   * Empty where the round should end.
   */
  readonly line: Line;
  /** The cards that are settled at the line's end, and their shape. */
  readonly score: number;
  readonly shape: Shape;
  /** Of winning the game by this advice: 1 for a win, 0 in a last round with none, and otherwise an estimate. */
  readonly chance: number;
  /** Whether no line settles more. A line to the best chance never claims that. */
  readonly proven: boolean;
  /** The positions visited in search of a win. */
  readonly nodes: number;
}

export function toWin({ deck }: GapsState, line: Line, nodes = 0): Advice {
  const shape = deck.suits.map(() => deck.ranks - 1);
  return { verdict: "winnable", line, score: fullScore(deck), shape, chance: 1, proven: true, nodes };
}

/** Aces that are placed move only for a better end. */
export function* bestInAnyOrder(state: GapsState, budget: Budget, aim: Aim): Sliced<Best> {
  const own = yield* bestInSlices(state, budget, aim);
  if (!mayReorderAces(state)) return own;
  const open = yield* bestInSlices(withFreeAces(state), budget, aim);
  const worthOf = (best: Best): number => aim.worthOf(pack(shapeOf(lineOf(state, best).reduce(play, state))));
  return worthOf(open) > worthOf(own) ? open : { ...own, proven: open.proven };
}

/** `budgetOf` is called as each search begins, so that the page can give it a deadline. */
export function* adviseInSlices(state: GapsState, budgetOf: (effort: Effort) => Budget): Sliced<Advice> {
  const { verdict, line: win, nodes } = yield* decideInSlices(state, budgetOf(hintEffort(state.fill)));
  if (win) return toWin(state, win, nodes);
  const aim = state.redeals > 0 ? bestChance((shape) => chanceOfRedeal(state, shape)) : MOST_CARDS;
  const best = yield* bestInAnyOrder(state, budgetOf(BEST_EFFORT), aim);
  const line = lineOf(state, best);
  const end = line.reduce(play, state);
  if (isWon(end)) return toWin(state, line, nodes);
  return {
    // Nothing is worth more than a win, so a search that has finished without one proves that there is none.
    verdict: best.proven ? "unwinnable" : verdict,
    line,
    score: best.score,
    shape: shapeOf(end),
    chance: chanceOfRedeal(end),
    proven: best.proven && aim === MOST_CARDS,
    nodes,
  };
}

/** A card that one more move would settle, with the shape and the lower chance that the redeal would then have. */
export interface Unsettled {
  readonly card: Card;
  readonly shape: Shape;
  readonly chance: number;
}

/** What the advice passes up at the end of its line, if anything. */
export function leftUnsettled(state: GapsState, advice: Advice): Unsettled | null {
  const end = advice.line.reduce(play, state);
  const steps = isWon(end) ? [] : cardMoves(end).map((move) => ({ card: move.card, next: play(end, move) }));
  const step = steps.find(({ next }) => score(next) > advice.score && chanceOfRedeal(next) < advice.chance);
  return step ? { card: step.card, shape: shapeOf(step.next), chance: chanceOfRedeal(step.next) } : null;
}

/** With no clock, so it is the same on every machine. */
export const advise = (state: GapsState): Advice => finish(adviseInSlices(state, ({ nodes }) => ({ nodes })));

/** Whether a player who follows every hint wins. `adviser` lets a benchmark listen in. */
export function hintsWin(state: GapsState, adviser = advise): boolean {
  const { line } = adviser(state);
  if (line.length > 0) return hintsWin(line.reduce(play, state), adviser);
  return isWon(state) || (state.redeals > 0 && hintsWin(play(state, REDEAL), adviser));
}
