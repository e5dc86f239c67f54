import type { Deck } from "../../cards/card.ts";
import { type Placement, ROWS } from "../../cards/place.ts";
import { type Position, rowOf, settledPlaces } from "./position.ts";
import { cardMoves, isWon, moveCard } from "./rules.ts";

/** The score of a won game: every card but the aces. */
export const fullScore = (deck: Deck): number => ROWS.length * (deck.ranks - 1);

/** The lengths of the four runs, shortest first. A redeal forgets everything else. */
export type Shape = readonly number[];

export function shapeOf(position: Position): Shape {
  return ROWS.map((row) => {
    const settled = settledPlaces(position, row);
    return rowOf(position, row).filter((card, place) => card && settled[place]).length;
  }).sort((a, b) => a - b);
}

/** The cards that are in their final place. */
export const score = (position: Position): number => shapeOf(position).reduce((sum, run) => sum + run);

export interface Finish {
  readonly moves: readonly Placement[];
  /** No move on the way does anything but settle a card, so there is nothing left to get wrong. */
  readonly isForced: boolean;
}

/** The win that settling one card after another comes to. Null where a card must first go out of its way. */
export function finishOf(position: Position): Finish | null {
  if (isWon(position)) return { moves: [], isForced: true };
  const before = score(position);
  const steps = cardMoves(position)
    .map((move) => ({ move, gain: score(moveCard(position, move)) - before }))
    .sort((a, b) => b.gain - a.gain);
  const rest = steps[0]?.gain > 0 && finishOf(moveCard(position, steps[0].move));
  if (!rest) return null;
  return {
    moves: [steps[0].move, ...rest.moves],
    isForced: rest.isForced && steps.every(({ gain }) => gain > 0),
  };
}
