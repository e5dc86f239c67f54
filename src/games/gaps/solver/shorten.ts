import { type Grid, movedCard, movedTo, moveOf, NO_CARD } from "./grid.ts";

/** Whether a line has done its job, such as winning. */
export type IsDone = (grid: Grid) => boolean;

/** Makes a move if it is legal, and returns the move that takes it back. */
function tryMove(grid: Grid, move: number): number | null {
  const card = movedCard(move);
  const place = movedTo(move);
  if (grid.cardAt[place] !== NO_CARD || !grid.takes(place, card)) return null;
  const back = moveOf(card, grid.placeOf[card]);
  grid.force(move);
  return back;
}

/**
 * Plays the moves from `first` on that are legal in their turn, and leaves the grid as it found it.
 * Returns those that were played, up to where the line is done; or null if it never is.
 */
function replay(
  grid: Grid,
  moves: readonly number[],
  first: number,
  backs: Int32Array,
  kept: Int32Array,
  isDone: IsDone,
): number[] | null {
  let count = 0;
  for (let i = first; i < moves.length && !isDone(grid); i++) {
    const back = tryMove(grid, moves[i]);
    if (back === null) continue;
    backs[count] = back;
    kept[count++] = moves[i];
  }
  const played = isDone(grid) ? Array.from(kept.subarray(0, count)) : null;
  while (count > 0) grid.force(backs[--count]);
  return played;
}

/** One pass from the last move to the first. It leaves the grid as it found it. */
function dropNeedless(grid: Grid, moves: readonly number[], isDone: IsDone): readonly number[] {
  const backs = new Int32Array(moves.length);
  const kept = new Int32Array(moves.length);
  const way = moves.map((move) => tryMove(grid, move)!);
  for (let i = moves.length - 1; i >= 0; i--) {
    grid.force(way[i]);
    const rest = replay(grid, moves, i + 1, backs, kept, isDone);
    if (rest) moves = [...moves.slice(0, i), ...rest];
  }
  return moves;
}

/** Goes on from each position as the moves do on their last visit to it. */
function dropLoops(grid: Grid, moves: readonly number[]): readonly number[] {
  const steps = moves.map((move) => ({ low: grid.low, high: grid.high, back: tryMove(grid, move)! }));
  const kept = [];
  for (let i = 0; i < moves.length; i++) {
    const { low, high } = steps[i];
    for (i = moves.length - 1; steps[i].low !== low || steps[i].high !== high;) i--;
    kept.push(moves[i]);
  }
  for (const { back } of steps.reverse()) grid.force(back);
  return kept;
}

/** Drops every move that the line can do without, along with the moves that depended on it. */
export function shorten(grid: Grid, moves: readonly number[], isDone: IsDone): readonly number[] {
  for (let length = Infinity; moves.length < length;) {
    length = moves.length;
    moves = dropNeedless(grid, dropLoops(grid, moves), isDone);
  }
  return moves;
}
