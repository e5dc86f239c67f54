import type { Deck } from "../../cards/card.ts";
import WEIGHTS from "./chance-weights.ts";
import type { GapsState } from "./rules.ts";
import { type Shape, shapeOf } from "./settling.ts";

// A redeal forgets all but the shape, so the chance of winning after it depends only on that, the deck, the rule and
// the redeals left. It is estimated by a logistic curve, which `npm run chances` fits to games played by the hints.

/** What the curve weighs: the cards that each row lacks, alone and in pairs, and how near the end is. */
export function featuresOf({ ranks }: Deck, shape: Shape): number[] {
  const lacking = shape.map((run) => ranks - 1 - run);
  const logs = lacking.map(Math.log1p);
  const pairs = logs.flatMap((one, row) => logs.slice(row).map((other) => one * other));
  return [1, ...logs, ...pairs, 4 / lacking.reduce((sum, cards) => sum + cards)];
}

export function estimate(weights: readonly number[], deck: Deck, shape: Shape): number {
  if (shape[0] === deck.ranks - 1) return 1;
  const logOdds = featuresOf(deck, shape).reduce((sum, feature, index) => sum + feature * weights[index], 0);
  return 1 / (1 + Math.exp(-logOdds));
}

/** The chance that the hints win after a redeal from this shape, by default the state's own. 0 with no redeal left. */
export function chanceOfRedeal(state: GapsState, shape = shapeOf(state)): number {
  const { deck, fill, redeals } = state;
  if (redeals === 0) return 0;
  const byRedeals = WEIGHTS[deck.ranks][fill === "right" ? "left" : fill];
  return estimate(byRedeals[Math.min(redeals, byRedeals.length) - 1], deck, shape);
}
