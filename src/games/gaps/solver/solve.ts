import { arrangementsOf, fits, headsOf } from "../../../cards/suits.ts";
import type { Position } from "../position.ts";
import type { Budget, Solution } from "../solution.ts";
import { beamSearch } from "./beam.ts";
import { Board, type Win } from "./board.ts";
import { DepthFirst } from "./depth-first.ts";
import { Meter, OutOfBudget, type Sliced } from "./meter.ts";
import { shorten } from "./shorten.ts";

export { MEMORY_CAP } from "./meter.ts";

function* search(position: Position, meter: Meter): Sliced<Win | null> {
  const board = new Board(position);
  if (board.isWon()) return { suits: board.suits(), moves: [] };
  if (position.fill !== "both") return yield* new DepthFirst(board, meter).search();
  const starts = arrangementsOf(position.deck)
    .filter((suits) => fits(suits, position.heads))
    .map((suits) => new Board({ ...position, heads: headsOf(suits) }));
  return yield* beamSearch(starts, board, meter);
}

export function* solveInSlices(position: Position, budget: Budget): Sliced<Solution> {
  const meter = new Meter(budget);
  try {
    const win = yield* search(position, meter);
    if (!win) return { verdict: "unwinnable", nodes: meter.nodes };
    const { suits } = win;
    const board = new Board({ ...position, heads: headsOf(suits) });
    const moves = shorten(board, win.moves).map((move) => board.placement(move));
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
