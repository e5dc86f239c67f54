import { arrangementsOf, fits, headsOf } from "../../cards/suits.ts";
import type { Position } from "../position.ts";
import type { Budget, Solution } from "../solution.ts";
import { BestFirst } from "./best-first.ts";
import { Board } from "./board.ts";
import { DepthFirst } from "./depth-first.ts";
import { Meter, OutOfBudget } from "./meter.ts";
import { shorten } from "./shorten.ts";

export { MEMORY_CAP } from "./meter.ts";

function search(position: Position, meter: Meter) {
  if (position.fill !== "both") {
    const board = new Board(position);
    const search = new DepthFirst(board, meter);
    return search.wins(0, 0) ? { board, moves: search.moves.reverse() } : null;
  }
  const boards = arrangementsOf(position.deck)
    .filter((suits) => fits(suits, position.heads))
    .map((suits) => new Board({ ...position, heads: headsOf(suits) }));
  return new BestFirst(boards, meter).search();
}

/** Decides whether a position can be won without a redeal. A free row may take any suit that is left. */
export function solve(position: Position, budget: Budget = {}): Solution {
  const meter = new Meter(budget);
  try {
    const win = search(position, meter);
    if (!win) return { verdict: "unwinnable", nodes: meter.nodes };
    const suits = win.board.suits();
    const board = new Board({ ...position, heads: headsOf(suits) });
    const moves = shorten(board, win.moves).map((move) => board.placement(move));
    return { verdict: "winnable", suits, moves, nodes: meter.nodes };
  } catch (error) {
    if (error instanceof OutOfBudget) return { verdict: "unknown", nodes: meter.nodes };
    throw error;
  }
}
