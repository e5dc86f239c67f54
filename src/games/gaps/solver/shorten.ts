import { type Grid, movedCard, movedTo, NO_CARD } from "./grid.ts";

/**
 * Plays the moves that are legal in their turn, and leaves the grid as it found it.
 * Returns those that were played, less any loop, up to the first win; or null if none comes.
 */
function replay(grid: Grid, moves: readonly number[]): number[] | null {
  const played: { move: number; gap: number; low: number; high: number }[] = [];
  for (const move of moves) {
    if (grid.isWon()) break;
    const card = movedCard(move);
    const place = movedTo(move);
    if (grid.cardAt[place] !== NO_CARD) continue;
    if (!grid.takes(place, card)) continue;
    const gap = grid.gaps.indexOf(place);
    played.push({ move, gap, low: grid.low, high: grid.high });
    grid.fill(gap, card);
  }
  const won = grid.isWon();
  const kept = [];
  for (let i = 0; won && i < played.length; i++) {
    const { low, high } = played[i];
    i = played.length - 1;
    while (played[i].low !== low || played[i].high !== high) i--;
    kept.push(played[i].move);
  }
  for (const { move, gap } of played.reverse()) grid.fill(gap, movedCard(move));
  return won ? kept : null;
}

/** Drops every move that the win can do without, along with the moves that depended on it. */
export function shorten(grid: Grid, moves: readonly number[]): readonly number[] {
  let best = replay(grid, moves) ?? moves;
  for (let length = Infinity; best.length < length;) {
    length = best.length;
    for (let i = length - 1; i >= 0; i--)
      best =
        replay(
          grid,
          best.filter((_, j) => j !== i),
        ) ?? best;
  }
  return best;
}
