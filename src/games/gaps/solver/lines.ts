import type { Placement } from "../../../cards/place.ts";
import { headsOf } from "../../../cards/suits.ts";
import type { Position } from "../position.ts";
import { Grid, type GridLine } from "./grid.ts";
import { type IsDone, shorten } from "./shorten.ts";
import { moveTwos } from "./twos.ts";

// From what a search has found to moves that a player can make.

/** The moves that `Choices` logged on its way from `position` to `end`, as real ones. */
export function realLine(position: Position, logged: readonly number[], end: Grid): GridLine {
  if (position.fill !== "montana") return { suits: end.suits(), moves: logged };
  const real = new Grid(position);
  return { moves: moveTwos(real, logged, end), suits: real.suits() };
}

/** The line without its needless moves, and the grid where it then ends. */
export function spellOut(
  position: Position,
  line: GridLine,
  isDone: IsDone,
): { moves: Placement[]; end: Grid } {
  const grid = new Grid({ ...position, heads: headsOf(line.suits) });
  const moves = shorten(grid, line.moves, isDone);
  for (const move of moves) grid.force(move);
  return { moves: moves.map((move) => grid.placement(move)), end: grid };
}
