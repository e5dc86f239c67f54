// Learns the chance of winning after a redeal from each shape, and writes the weights that `chance.ts` reads.
// It works from the last round backwards: a round that is not won ends in the best shape of those learnt before.

import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { type Deck, FRENCH, NEAPOLITAN } from "../src/cards/card.ts";
import { estimate, featuresOf } from "../src/games/gaps/chance.ts";
import { BEST_EFFORT, hintEffort } from "../src/games/gaps/effort.ts";
import { type Fill, MOST_REDEALS, type Position } from "../src/games/gaps/position.ts";
import { moveCard } from "../src/games/gaps/rules.ts";
import { type Shape, shapeOf } from "../src/games/gaps/settling.ts";
import { bestChance } from "../src/games/gaps/solver/aim.ts";
import { bestInSlices } from "../src/games/gaps/solver/best.ts";
import { finish } from "../src/games/gaps/solver/meter.ts";
import { verdictOf } from "../src/games/gaps/solver/solve.ts";
import { fit } from "./chances/fit.ts";
import { redealt, shapesOf } from "./chances/shapes.ts";

const FILE = "src/games/gaps/chance-weights.ts";

/** The rounds to play for each number of redeals left. An earlier round gives a chance, which says more than a loss. */
const ROUNDS = {
  left: [200_000, 20_000, 8000],
  addiction: [60_000, 8000, 4000],
  montana: [12_000, 4000, 2000],
  both: [4000, 2000, 2000],
} satisfies Partial<Record<Fill, number[]>>;

/** What a round is worth where it cannot be won, by the weights of the rounds after it. */
function playerOf(deck: Deck, later: readonly number[] | undefined): (position: Position) => number {
  if (!later) return () => 0;
  const chanceOf = (shape: Shape): number => estimate(later, deck, shape);
  const aim = bestChance(chanceOf);
  return (position) => {
    const { moves } = finish(bestInSlices(position, BEST_EFFORT, aim));
    return chanceOf(shapeOf(moves.reduce(moveCard, position)));
  };
}

function learn(deck: Deck, fill: keyof typeof ROUNDS): number[][] {
  const shapes = shapesOf(deck);
  const learnt: number[][] = [];
  for (let left = 0; left < MOST_REDEALS; left++) {
    const playToRedeal = playerOf(deck, learnt.at(-1));
    const repeats = Math.ceil(ROUNDS[fill][left] / shapes.length);
    const samples = shapes.flatMap((shape, index) => {
      const features = featuresOf(deck, shape);
      return Array.from({ length: repeats }, (_, repeat) => {
        const position = redealt(deck, fill, shape, MOST_REDEALS * (index * repeats + repeat) + left);
        const isWon = verdictOf(position, hintEffort(fill)) === "winnable";
        return { features, result: isWon ? 1 : playToRedeal(position) };
      });
    });
    learnt.push(fit(samples).map((weight) => Number(weight.toFixed(3))));
    console.log(`${deck.ranks} ranks, ${fill}, ${left + 1} left: ${samples.length} rounds`);
  }
  return learnt;
}

const fills = Object.keys(ROUNDS) as (keyof typeof ROUNDS)[];
const weights = Object.fromEntries(
  [FRENCH, NEAPOLITAN].map((deck) => [
    deck.ranks,
    Object.fromEntries(fills.map((fill) => [fill, learn(deck, fill)])),
  ]),
);
const source = `// Made by \`npm run chances\`. By the ranks of the deck and the rule, for one, two and three redeals left.

const weights: Readonly<Record<number, Record<string, number[][]>>> = ${JSON.stringify(weights)};

export default weights;`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
