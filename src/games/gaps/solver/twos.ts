import { FREE_MARK, type Grid, movedCard, movedTo, moveOf, NO_CARD, OFF_GRID } from "./grid.ts";

const FIRST_PLACES = [1, 17, 33, 49];

const followsPooledTwo = (move: number): boolean =>
  (movedCard(move) & 15) === 3 && (movedTo(move) & 15) === 2;

/**
 * Turns a line that pooled the 2s into real moves under `montana`, and plays them on `grid`, which is at the start.
 * `end` is where that line ended.
 */
export function moveTwos(grid: Grid, pooledMoves: readonly number[], end: Grid): number[] {
  const { cardAt, placeOf } = grid;
  const moves: number[] = [];
  /** The 3s that end beside a 2 whose row is still open. */
  const lastThrees = FIRST_PLACES.filter((first) => end.cardAt[first] === FREE_MARK)
    .map((first) => moveOf(end.cardAt[first + 1], first + 1))
    .filter((move) => followsPooledTwo(move) && (end.freeSuits >> (movedCard(move) >> 4)) & 1);
  const spareGaps = (): number[] => FIRST_PLACES.filter((first) => cardAt[first] === NO_CARD);

  function play(card: number, place: number): void {
    moves.push(moveOf(card, place));
    grid.force(moveOf(card, place));
  }

  function bring(two: number, first: number): void {
    if (cardAt[first] === two) return;
    if (cardAt[first] !== NO_CARD) play(cardAt[first], spareGaps()[0]);
    play(two, first);
  }

  /** Where the 3s need their 2s, from this move until a first place opens or the game ends. */
  function pinsFrom(index: number): Map<number, number> {
    const pins = new Map<number, number>();
    for (const move of [...pooledMoves.slice(index + 1), ...lastThrees]) {
      if (followsPooledTwo(move)) pins.set(movedCard(move) - 1, movedTo(move) - 1);
      if ((placeOf[movedCard(move)] & 15) === 1) break;
    }
    return pins;
  }

  function pool(two: number, index: number): void {
    const pins = spareGaps().length === 1 ? pinsFrom(index) : new Map<number, number>();
    for (const [pinned, first] of pins) if (pinned !== two) bring(pinned, first);
    bring(two, pins.get(two) ?? spareGaps()[0]);
  }

  pooledMoves.forEach((move, index) => {
    if (movedTo(move) === OFF_GRID) return pool(movedCard(move), index);
    if (followsPooledTwo(move)) bring(movedCard(move) - 1, movedTo(move) - 1);
    play(movedCard(move), movedTo(move));
  });
  for (const move of lastThrees) bring(movedCard(move) - 1, movedTo(move) - 1);
  return moves;
}
