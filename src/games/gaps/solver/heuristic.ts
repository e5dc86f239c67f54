// What each feature adds to the logarithm of the odds that a branch leads to a win, in hundredths. The weights were
// fitted on searches of Lacune. They change the speed, never the verdict.

/** Each choice that was put to sleep on the way. */
export const WAIT = -50;
/** Each sideways move that was made on the way. */
export const SIDEWAYS_MOVE = -84;
/** Each 2 that has taken a row, or joined the pool. */
export const TWO_USED = -60;
const MOVE = -9;
/** Each column by which a card has come nearer to its own. */
const NEARER = 4;
/** A card that does not follow its predecessor can still move. */
const LOOSE = 14;
const SLEEPING_GAP = -84;
const SLEEPING_TWO = -47;
/** Each column before the place of the choice that is put to sleep last. */
const COLUMN_OF_WAIT = -6;

const distance = (card: number, place: number): number => Math.abs((card & 15) - (place & 15) - 1);

/** What a move adds to the heuristic of every branch after it. `successor` is the place of the next card of the suit. */
export const heuristicOfMove = (card: number, from: number, to: number, successor: number): number =>
  MOVE +
  NEARER * (distance(card, from) - distance(card, to)) +
  LOOSE * (Number(successor === from + 1) - Number(successor === to + 1));

const countBits = (four: number): number => (four & 1) + ((four >> 1) & 1) + ((four >> 2) & 1) + (four >> 3);

/** What a branch starts with: these choices `asleep`, the last of them a move to `place`. */
export function heuristicOfSleepers(asleep: number, awake: number, place: number): number {
  let heuristic = COLUMN_OF_WAIT * (place & 15) + SLEEPING_TWO * countBits(asleep >> 16);
  for (let gap = 0xf000; gap !== 0; gap >>= 4)
    heuristic += SLEEPING_GAP & -(Number((asleep & gap) !== 0) & Number((awake & gap) === 0));
  return heuristic;
}
