import type { Suit } from "../../../cards/card.ts";
import { arrangementsOf, fits, FREE_HEADS, headsOf } from "../../../cards/suits.ts";
import type { Position } from "../position.ts";
import type { Budget, Solution } from "../solution.ts";
import { beamSearch } from "./beam.ts";
import { Grid, moveOf, type Win } from "./grid.ts";
import { DepthFirst } from "./depth-first.ts";
import { Meter, OutOfBudget, type Sliced } from "./meter.ts";
import { shorten } from "./shorten.ts";

export { MEMORY_CAP } from "./meter.ts";

function* search(position: Position, meter: Meter): Sliced<Win | null> {
  const grid = new Grid(position);
  if (grid.isWon()) return { suits: grid.suits(), moves: [] };
  if (position.fill === "montana") {
    // A win under `left` is one here too, once the 2s stand in the first places.
    const win = yield* new DepthFirst(
      new Grid({ ...position, fill: "left", heads: FREE_HEADS }),
      meter,
    ).search();
    if (!win) return yield* beamSearch([new Grid(position)], grid, meter);
    const twos = [...win.suits].map((suit, row) =>
      moveOf(16 * position.deck.suits.indexOf(suit as Suit) + 2, 16 * row + 1),
    );
    return { ...win, moves: [...win.moves, ...twos] };
  }
  if (position.fill !== "both") return yield* new DepthFirst(grid, meter).search();
  const starts = arrangementsOf(position.deck)
    .filter((suits) => fits(suits, position.heads))
    .map((suits) => new Grid({ ...position, heads: headsOf(suits) }));
  return yield* beamSearch(starts, grid, meter);
}

export function* solveInSlices(position: Position, budget: Budget): Sliced<Solution> {
  const meter = new Meter(budget);
  try {
    const win = yield* search(position, meter);
    if (!win) return { verdict: "unwinnable", nodes: meter.nodes };
    const { suits } = win;
    const grid = new Grid({ ...position, heads: headsOf(suits) });
    const moves = shorten(grid, win.moves).map((move) => grid.placement(move));
    return { verdict: "winnable", suits, moves, nodes: meter.nodes };
  } catch (error) {
    if (error instanceof OutOfBudget) return { verdict: "unknown", nodes: meter.nodes };
    throw error;
  }
}

/** Decides whether a position can be won without a redeal. A free row may take any suit that is left. */
export function solve(position: Position, budget: Budget = {}): Solution {
  const slices = solveInSlices(position, budget);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}
