// Learns the chance of winning after a redeal from each shape, and writes the weights that `chance.ts` reads.
// It works from the last round backwards: a round that is not won ends in the best shape of those learnt before.

import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { type Deck, FRENCH, NEAPOLITAN } from "../src/cards/card.ts";
import { type CurveRule, curveRuleOf, type Curves, estimate, featuresOf } from "../src/games/gaps/chance.ts";
import { BEST_EFFORT, type Effort, hintEffort } from "../src/games/gaps/effort.ts";
import { MOST_REDEALS, type Position } from "../src/games/gaps/position.ts";
import { moveCard } from "../src/games/gaps/rules.ts";
import { type Shape, shapeOf } from "../src/games/gaps/settling.ts";
import { bestChance } from "../src/games/gaps/solver/aim.ts";
import { bestInSlices } from "../src/games/gaps/solver/best.ts";
import { finish } from "../src/games/gaps/solver/meter.ts";
import { verdictOf } from "../src/games/gaps/solver/solve.ts";
import { fit } from "./chances/fit.ts";
import { redealt, shapesOf } from "./chances/shapes.ts";

const FILE = "src/games/gaps/chance-weights.ts";

/**
 * The rounds to play for one, two and three redeals left: fewer where they are slow, or give a chance, which says more
 * than a loss. `left` comes first, since the rules with no aces lead to it.
 */
const ROUNDS: Record<CurveRule, number[]> = {
  left: [200_000, 20_000, 8000],
  addiction: [4000, 900, 450],
  montana: [2700, 900, 400],
  both: [4000, 2000, 2000],
};

/** Under `montana` an early round that is hard to decide takes too long, and its redeal is nearly as good as a win. */
const effortOf = (fill: CurveRule, redeals: number, effort: Effort): Effort =>
  fill === "montana" && redeals > 0 ? { nodes: 30_000 } : effort;

/** Under `montana` the chance falls steeply as rows near their end. Those shapes are few and quick, so they get more rounds. */
function emphasisOf({ ranks }: Deck, fill: CurveRule, shape: Shape): number {
  const nearlyDone = shape.filter((run) => run >= ranks - 3).length;
  return fill === "montana" && nearlyDone > 1 ? 5 ** (nearlyDone - 1) : 1;
}

/** Plays a round with `redeals` left after it, and gives the chance at its end. */
function playerOf(
  curves: Curves,
  deck: Deck,
  fill: CurveRule,
  redeals: number,
): (position: Position) => number {
  const chanceOf = (shape: Shape): number => estimate(curves, { deck, fill, redeals }, shape);
  const aim = bestChance(chanceOf);
  return (position) => {
    if (verdictOf(position, effortOf(fill, redeals, hintEffort(fill))) === "winnable") return 1;
    if (redeals === 0) return 0;
    const { moves } = finish(bestInSlices(position, effortOf(fill, redeals, BEST_EFFORT), aim));
    return chanceOf(shapeOf(moves.reduce(moveCard, position)));
  };
}

/** The weights for a redeal after which `redeals` are left. */
function learnCurve(curves: Curves, deck: Deck, fill: CurveRule, redeals: number): number[] {
  const shapes = shapesOf(deck).filter((shape) => curveRuleOf(fill, shape) === fill);
  const playRound = playerOf(curves, deck, fill, redeals);
  const repeats = Math.ceil(ROUNDS[fill][redeals] / shapes.length);
  const rounds = shapes.flatMap((shape) => Array<Shape>(repeats * emphasisOf(deck, fill, shape)).fill(shape));
  const samples = rounds.map((shape, index) => ({
    features: featuresOf(deck, fill, shape),
    result: playRound(redealt(deck, fill, shape, MOST_REDEALS * index + redeals)),
  }));
  console.log(`${deck.ranks} ranks, ${fill}, ${redeals + 1} left: ${samples.length} rounds`);
  return fit(samples).map((weight) => Number(weight.toFixed(3)));
}

function learn(deck: Deck): Curves {
  const curves: Record<string, number[][]> = {};
  for (const fill of Object.keys(ROUNDS) as CurveRule[]) {
    curves[fill] = [];
    for (let redeals = 0; redeals < MOST_REDEALS; redeals++)
      curves[fill].push(learnCurve(curves, deck, fill, redeals));
  }
  return curves;
}

const weights = Object.fromEntries([FRENCH, NEAPOLITAN].map((deck) => [deck.ranks, learn(deck)]));
const source = `// Made by \`npm run chances\`. By the ranks of the deck and the rule, for one, two and three redeals left.

const weights: Readonly<Record<number, Record<string, number[][]>>> = ${JSON.stringify(weights)};

export default weights;`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
