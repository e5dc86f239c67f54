import { type Choices, lowestBit, POOL_CHOICE } from "./choices.ts";
import { NO_CARD } from "./grid.ts";

/** How far ahead a gap is followed. */
const LOOKAHEAD = 7;
/** Each move that the gap has, if no other card stirs. */
const MOVE = 4;
/** The gap ends where any 2 may go. */
const FREE_FIRST_PLACE = 56;
/** Each gap that the move gives a card to call, takes one from, or races with. */
const GAP_TOUCHED = 20;
const SIDEWAYS = 1000;

const CHOICE_BITS = 5;
const LAST_CHOICE = 2 ** CHOICE_BITS - 1;

/**
 * Which choice to settle first: a sideways move, or else the one that most depends on, because a branch where that
 * sleeps is the soonest refuted; then the move furthest to the left. The order changes only the speed, never the verdict.
 */
export class Order {
  private readonly choices: Choices;
  /** For each choice its score, and below it bits that put the lowest of equal choices first. */
  private readonly keys = new Int32Array(POOL_CHOICE + 4);

  constructor(choices: Choices) {
    this.choices = choices;
  }

  /** Scores a set of choices and, to spare `firstOf` a pass, returns the first. */
  sort(set: number): number {
    let best = -1 << 16;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const choice = lowestBit(rest);
      best = Math.max(
        best,
        (this.keys[choice] = (this.score(choice) << CHOICE_BITS) | (LAST_CHOICE - choice)),
      );
    }
    return ~best & LAST_CHOICE;
  }

  /** The first of some of the choices that were sorted last. */
  firstOf(set: number): number {
    let best = -1 << 16;
    for (let rest = set; rest !== 0; rest &= rest - 1) best = Math.max(best, this.keys[lowestBit(rest)]);
    return ~best & LAST_CHOICE;
  }

  private score(choice: number): number {
    const { choices } = this;
    const { cardAt, placeOf, ranks } = choices.grid;
    const card = choices.cardOfChoice(choice);
    const from = placeOf[card];
    const to = choices.placeOf(choice);
    const rank = card & 15;
    const touched =
      this.isBeforeGap(to) +
      (this.isBeforeGap(from) & Number(rank < ranks)) +
      (this.isBeforeGap(placeOf[card - 2]) & Number(rank > 2));
    let score = GAP_TOUCHED * touched - (to & 15);
    if (choices.hasPool) score += choices.isSideways(choice) ? SIDEWAYS : -(from & 15);
    for (let place = from, moves = 0; moves < LOOKAHEAD; moves++, score += MOVE) {
      const left = cardAt[place - 1];
      // `leftFiller`, written out for speed: one test for a gap, a king and a mark.
      if (((left - 1) & 15) >= ranks - 1) return (place & 15) === 1 ? score + FREE_FIRST_PLACE : score;
      place = placeOf[left + 1];
    }
    return score;
  }

  private isBeforeGap(place: number): number {
    const { cardAt, ranks } = this.choices.grid;
    return Number(cardAt[(place + 1) & 63] === NO_CARD) & Number((place & 15) < ranks);
  }
}
