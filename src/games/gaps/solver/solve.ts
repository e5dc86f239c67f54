import { arrangementsOf, fits, headsOf } from "../../../cards/suits.ts";
import type { Position } from "../position.ts";
import type { Budget, Solution } from "../solution.ts";
import { beamSearch } from "./beam.ts";
import { BestFirst } from "./best-first.ts";
import { Choices } from "./choices.ts";
import { Grid, type Win } from "./grid.ts";
import { Meter, OutOfBudget, type Sliced } from "./meter.ts";
import { shorten } from "./shorten.ts";
import { moveTwos } from "./twos.ts";

export { MEMORY_CAP } from "./meter.ts";

function* search(position: Position, meter: Meter): Sliced<Win | null> {
  const grid = new Grid(position);
  if (grid.isWon()) return { suits: grid.suits(), moves: [] };
  if (position.fill !== "both") {
    const hasPool = position.fill === "montana";
    const moves = yield* new BestFirst(new Choices(grid, hasPool), meter).search();
    if (!moves) return null;
    if (!hasPool) return { suits: grid.suits(), moves };
    const real = new Grid(position);
    return { moves: moveTwos(real, moves, grid), suits: real.suits() };
  }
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
    const grid = new Grid({ ...position, heads: headsOf(win.suits) });
    const moves = shorten(grid, win.moves);
    // Under `montana` the shorter win may leave the suits in other rows.
    for (const move of moves) grid.force(move);
    return {
      verdict: "winnable",
      suits: grid.suits(),
      moves: moves.map((move) => grid.placement(move)),
      nodes: meter.nodes,
    };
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
