import { type Choices, POOL_CHOICE } from "./choices.ts";
import { FREE_MARK, NO_CARD } from "./grid.ts";

// What each feature adds to the logarithm of the odds that a branch leads to a win, in hundredths. The weights are a
// logistic regression's, on the branches of searches of Lacune under `montana`. They change the speed, never the verdict.

/** Each choice that was put to sleep on the way. */
export const WAIT = -80;
/** Each move that was made on the way. */
export const MOVE = 4;
/** Each sideways move that was made on the way. */
export const SIDEWAYS_MOVE = -53;
/** Each column before the place of the choice that is put to sleep last. */
export const COLUMN_OF_WAIT = -11;
const IN_RUN = 28;
/** A card that does not follow its predecessor can still move. A low one does so sooner. */
const LOOSE = 54;
const LOOSE_RANK = -4;
const COLUMN_SHORT_OF_HOME = -5;
const COLUMN_OF_TWO = -4;
/** No gap can open after such a card, so its successor waits for it. */
const LAST_BUT_NO_KING = -43;
const SLEEPER = -160;
const SLEEPING_TWO = -89;
const AWAKE_GAP = -29;
const TWO_USED = -75;
const TWO_FREE_TO_MOVE = -16;

const countSuits = (suits: number): number =>
  (suits & 1) + ((suits >> 1) & 1) + ((suits >> 2) & 1) + (suits >> 3);

function promiseOfRow(cardAt: Uint8Array, head: number, ranks: number): number {
  let column = 1;
  for (; column < ranks; column++) {
    const card = cardAt[head + column];
    const left = cardAt[head + column - 1];
    const follows = column === 1 || left === FREE_MARK || card === left + 1;
    if (card !== FREE_MARK && !(follows && (card & 15) === column + 1)) break;
  }
  let promise = IN_RUN * (column - 1);
  for (let left = cardAt[head + column - 1]; column <= ranks; column++) {
    const card = cardAt[head + column];
    const rank = card & 15;
    // Sums, not branches: the processor could foresee none of them.
    const short = rank - column - 1;
    promise +=
      Math.imul(COLUMN_SHORT_OF_HOME, short & ~(short >> 31)) +
      Math.imul(COLUMN_OF_TWO * column, Number(rank === 2)) +
      Math.imul(LOOSE + Math.imul(LOOSE_RANK, rank), Number(card !== left + 1) & Number(card !== NO_CARD));
    left = card;
  }
  const last = cardAt[head + ranks];
  return last === NO_CARD || (last & 15) === ranks ? promise : promise + LAST_BUT_NO_KING;
}

/** A guess at how likely a position is to be won with its sleepers. */
export function promiseOf(choices: Choices): number {
  const { grid, asleep, hasPool, pooledSuits, spareGaps } = choices;
  const twos = countSuits(hasPool ? pooledSuits : 0b1111 ^ grid.freeSuits);
  let promise = twos * (spareGaps === 0 ? TWO_USED : TWO_USED + TWO_FREE_TO_MOVE);
  for (let head = 0; head < 64; head += 16) promise += promiseOfRow(grid.cardAt, head, grid.ranks);
  const awake = choices.legal & ~asleep;
  for (let gap = 0; gap < 4; gap++) {
    if (((awake >> (4 * gap)) & 15) !== 0) promise += AWAKE_GAP;
    else if (((asleep >> (4 * gap)) & 15) !== 0) promise += SLEEPER;
  }
  return promise + SLEEPING_TWO * countSuits(asleep >> POOL_CHOICE);
}
