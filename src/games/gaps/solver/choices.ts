import { type Grid, FREE_HEAD, NO_CARD } from "./grid.ts";

// Under `left`, a gap and a suit name a move: the choice 4 × gap + suit. A set of choices is 16 bits.
// A gap has one choice at most, but for the first place of a free row, which takes the 2 of any free suit.

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const gapOf = (choice: number): number => choice >> 2;

export function cardChosen({ cardAt, gaps }: Grid, choice: number): number {
  const left = cardAt[gaps[gapOf(choice)] - 1];
  return left === FREE_HEAD ? 16 * (choice & 3) + 2 : left + 1;
}

export function legalChoices({ cardAt, gaps, ranks, freeSuits }: Grid): number {
  let choices = 0;
  for (let gap = 0; gap < 4; gap++) {
    const left = cardAt[gaps[gap] - 1];

    const suits =
      left === FREE_HEAD
        ? freeSuits
        : (Number(left !== NO_CARD) & Number((left & 15) < ranks)) << (left >> 4);
    choices |= suits << (4 * gap);
  }
  return choices;
}

/** How far ahead a gap is followed. */
const LOOKAHEAD = 10;

/** The number of moves that a gap at `place` has if no other card stirs, and more if it ends in a free row. */
function mobility(grid: Grid, place: number): number {
  for (let moves = 0; moves < LOOKAHEAD; moves++) {
    const card = grid.leftFiller(place);
    if (card === NO_CARD) return (place & 15) === 1 ? moves + LOOKAHEAD : moves;
    place = grid.placeOf[card];
  }
  return LOOKAHEAD;
}

/**
 * The choice to try first. The most mobile gap leads, because a branch where that gap sleeps is the soonest
 * refuted; then the move furthest to the left. The order changes only the speed, never the verdict.
 */
export function firstChoice(grid: Grid, choices: number): number {
  let best = lowestBit(choices);
  if (choices === 1 << best) return best;
  let bestScore = -64;
  for (let rest = choices; rest !== 0; rest &= rest - 1) {
    const choice = lowestBit(rest);
    const from = grid.placeOf[cardChosen(grid, choice)];
    const score = 3 * mobility(grid, from) - (from & 15) - (grid.gaps[gapOf(choice)] & 15);
    if (score > bestScore) {
      best = choice;
      bestScore = score;
    }
  }
  return best;
}
