import { type Board, movedCard, movedTo, NO_CARD } from "./board.ts";

/**
 * Plays the moves that are legal in their turn, and leaves the board as it found it.
 * Returns those that were played, less any loop, up to the first win; or null if none comes.
 */
function replay(board: Board, moves: readonly number[]): number[] | null {
  const played: { move: number; gap: number; low: number; high: number }[] = [];
  for (const move of moves) {
    if (board.isWon()) break;
    const card = movedCard(move);
    const place = movedTo(move);
    if (board.cardAt[place] !== NO_CARD) continue;
    if (card !== board.leftFiller(place) && card !== board.rightFiller(place)) continue;
    const gap = board.gaps.indexOf(place);
    played.push({ move, gap, low: board.low, high: board.high });
    board.fill(gap, card);
  }
  const won = board.isWon();
  const kept = [];
  for (let i = 0; won && i < played.length; i++) {
    const { low, high } = played[i];
    i = played.findLastIndex((step) => step.low === low && step.high === high);
    kept.push(played[i].move);
  }
  for (const { move, gap } of played.reverse()) board.fill(gap, movedCard(move));
  return won ? kept : null;
}

/** Drops every move that the win can do without, along with the moves that depended on it. */
export function shorten(board: Board, moves: readonly number[]): readonly number[] {
  let best = replay(board, moves) ?? moves;
  for (let length = Infinity; best.length < length;) {
    length = best.length;
    for (let i = length - 1; i >= 0; i--) best = replay(board, best.toSpliced(i, 1)) ?? best;
  }
  return best;
}
