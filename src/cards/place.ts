import type { Card } from "./card.ts";

export const ROWS: readonly number[] = [1, 2, 3, 4];

/** Rows count from 1 at the top, places from 1 at the left. Place 0 is the head of the row. */
export interface Place {
  readonly row: number;
  readonly place: number;
}

/** The move that every game has: a card goes to a place. */
export interface Placement extends Place {
  readonly card: Card;
}

export const samePlace = (a: Place, b: Place): boolean => a.row === b.row && a.place === b.place;

/** The position of a place in reading order, on a table `width` places wide. */
export const indexOf = ({ row, place }: Place, width: number): number => (row - 1) * width + place - 1;

export const placeAt = (index: number, width: number): Place => ({
  row: Math.floor(index / width) + 1,
  place: (index % width) + 1,
});
