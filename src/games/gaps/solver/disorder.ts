import { type Grid, NO_CARD } from "./grid.ts";

// What each fault adds. The weights were tuned on Lacune; they change the speed, never the verdict.
const OUTSIDE_RUNS = 1;
const NOT_AFTER_PREDECESSOR = 1;
const AWAY_FROM_HOME = 4;
const DEAD_GAP = 4;
/** A complete row holds a gap that the others cannot use, so their faults weigh this many eighths more. */
const EIGHTHS_PER_COMPLETE_ROW = 3;

function disorderOfRow(grid: Grid, head: number): number {
  const { cardAt, ranks } = grid;
  const ace = cardAt[head];
  // Only the columns between the run from the ace and the run to the king count.
  let first = 1;
  let last = ranks;
  while (first < ranks && cardAt[head + first] === ace + first) first++;
  while (last > first && cardAt[head + last] === ace + last - 1) last--;
  if (first === last && cardAt[head + first] === NO_CARD) return 0;
  let disorder = OUTSIDE_RUNS * (last - first + 1);
  for (let column = first; column <= last; column++) {
    const place = head + column;
    const card = cardAt[place];
    if (card === NO_CARD) {
      if (grid.leftFiller(place) === NO_CARD && grid.rightFiller(place) === NO_CARD) disorder += DEAD_GAP;
      continue;
    }
    if (card !== cardAt[place - 1] + 1) disorder += NOT_AFTER_PREDECESSOR;
    // A card has two homes, one for each side of the row's gap.
    if (card !== ace + column && card !== ace + column - 1) disorder += AWAY_FROM_HOME;
  }
  return disorder;
}

/** A guess at how far a position under `both` is from a win: zero exactly when it is won, and below 1024. */
export function disorderOf(grid: Grid): number {
  let disorder = 0;
  let eighths = 8;
  for (let head = 0; head < 64; head += 16) {
    const row = disorderOfRow(grid, head);
    disorder += row;
    if (row === 0) eighths += EIGHTHS_PER_COMPLETE_ROW;
  }
  return (disorder * eighths) >> 3;
}
