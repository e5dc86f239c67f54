import type { Deck } from "../../cards/card.ts";
import WEIGHTS from "./chance-weights.ts";
import { type Fill, startsWithTwos } from "./position.ts";
import type { GapsState } from "./rules.ts";
import { type Shape, shapeOf } from "./settling.ts";

// A redeal forgets all but the shape, so the chance of winning after it depends only on that, the deck, the rule and
// the redeals left. It is estimated by logistic curves, which `npm run chances` fits to rounds played by the hints.

/** The rules that have curves of their own. */
export type CurveRule = Exclude<Fill, "right">;

/** For one deck: by rule, the weights for one, two and three redeals left. */
export type Curves = Readonly<Record<string, readonly (readonly number[])[]>>;

/** `right` mirrors `left`. A rule with no aces plays as `left` once no 2 has a choice of rows. */
export function curveRuleOf(fill: Fill, shape: Shape): CurveRule {
  if (fill === "montana") return shape[0] === 0 ? fill : "left";
  if (fill === "addiction") return shape[1] === 0 ? fill : "left";
  return fill === "right" ? "left" : fill;
}

/** What a curve weighs: the cards that each row lacks, alone and in pairs, how near the end is, and the free rows. */
export function featuresOf({ ranks }: Deck, rule: CurveRule, shape: Shape): number[] {
  const lacking = shape.map((run) => ranks - 1 - run);
  const logs = lacking.map(Math.log1p);
  const pairs = logs.flatMap((one, row) => logs.slice(row).map((other) => one * other));
  const nearness = 4 / lacking.reduce((sum, cards) => sum + cards);
  const free = shape.filter((run) => run === 0).length;
  return [1, ...logs, ...pairs, nearness, ...(startsWithTwos(rule) ? [free, 1 / free] : [])];
}

export function estimate(
  curves: Curves,
  { deck, fill, redeals }: Pick<GapsState, "deck" | "fill" | "redeals">,
  shape: Shape,
): number {
  if (redeals === 0) return 0;
  if (shape[0] === deck.ranks - 1) return 1;
  const rule = curveRuleOf(fill, shape);
  const weights = curves[rule][Math.min(redeals, curves[rule].length) - 1];
  const logOdds = featuresOf(deck, rule, shape).reduce((sum, each, index) => sum + each * weights[index], 0);
  return 1 / (1 + Math.exp(-logOdds));
}

/** The chance that the hints win after a redeal from this shape, by default the state's own. 0 with no redeal left. */
export const chanceOfRedeal = (state: GapsState, shape = shapeOf(state)): number =>
  estimate(WEIGHTS[state.deck.ranks], state, shape);
