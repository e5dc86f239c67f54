import { type Choices, choicesOfGap, lowestBit, POOL_CHOICE } from "./choices.ts";
import { NO_CARD } from "./grid.ts";
import { Reach } from "./reach.ts";

export const LOST = -1;
export const WON = -2;

/** How far ahead a gap is followed. */
const LOOKAHEAD = 7;
const MOVE = 4;
const FREES_GAP = 20;
const FREE_FIRST_PLACE = 56;
const SIDEWAYS = 1000;

/** Makes the moves that need no search: those without which, or with which put off, the position is dead. */
export class ForcedMoves {
  private readonly choices: Choices;
  private readonly reach: Reach;
  private hasPassed = false;

  constructor(choices: Choices) {
    this.choices = choices;
    this.reach = new Reach(choices);
  }

  /** Plays on to a fork and returns its choice, which a win may need now or need put off. Or `WON`, or `LOST`. */
  playToFork(): number {
    const { choices, reach } = this;
    this.hasPassed = false;
    for (let mayWait = 0; ;) {
      const { legal, asleep } = choices;
      if (legal === 0) return choices.grid.isFinished() ? WON : LOST;
      const awake = legal ^ asleep;
      if (awake === 0) return LOST;
      const first = this.firstChoice(awake);
      // A sideways move counts as a fork, where the search notices a circle.
      if (choices.isSideways(first)) return reach.mayBeWon(asleep) ? first : LOST;
      if (awake === 1 << first) {
        choices.make(first);
        mayWait = 0;
        continue;
      }
      let choice = first;
      if (mayWait === 1 << first || this.mayWait(first)) {
        const rest = awake & ~mayWait & ~(1 << first);
        if (rest === 0 || this.mayWait((choice = this.firstChoice(rest)))) return first;
      }
      mayWait = this.followGap(choice);
      if (mayWait === LOST) return LOST;
    }
  }

  private mayWait(choice: number): boolean {
    if (this.hasPassed) return this.reach.mayWake(choice);
    return (this.hasPassed = this.reach.mayBeWon(this.choices.asleep | (1 << choice)));
  }

  /**
   * Makes a forced choice, and those of the same gap after it for as long as the other gaps cannot win without.
   * Returns `LOST`, or as a set the choice at which they can, if it has come to one.
   */
  private followGap(choice: number): number {
    const { choices, reach } = this;
    const ofGap = choicesOfGap(choice);
    // A test that fails although it woke the choice would fail whatever slept.
    while (!reach.allows(choice)) {
      const to = choices.placeOf(choice);
      if (!choices.make(choice)) return 0;
      const { legal, asleep } = choices;
      if (legal === asleep) return 0;
      const next = legal & ofGap;
      if (reach.mayBeWonAfter(choice, to, asleep | next)) {
        this.hasPassed = true;
        return next;
      }
      if (next === 0) break;
      choice = lowestBit(next);
      if (choices.isSideways(choice)) return 0;
    }
    return LOST;
  }

  /**
   * A sideways move leads, or else the one that most depends on, because a branch where that sleeps is the soonest
   * refuted; then the move furthest to the left. The order changes only the speed, never the verdict.
   */
  private firstChoice(awake: number): number {
    const { choices } = this;
    const { cardAt, placeOf, ranks } = choices.grid;
    if ((awake & (awake - 1)) === 0) return lowestBit(awake);
    let best = -1 << 16;
    for (let rest = awake; rest !== 0; rest &= rest - 1) {
      const choice = lowestBit(rest);
      const from = placeOf[choices.cardOf(choice)];
      const to = choices.placeOf(choice);
      const freesGap = Number(cardAt[to + 1] === NO_CARD) & Number((to & 15) < ranks);
      let score = this.mobility(from) + FREES_GAP * freesGap - (to & 15);
      if (choices.hasPool) score += choices.isSideways(choice) ? SIDEWAYS : -2 * (from & 15);
      best = Math.max(best, (score << 5) | (31 - choice));
    }
    return 31 - (best & 31);
  }

  /** Scores the moves that a gap at `place` has if no other card stirs. */
  private mobility(place: number): number {
    const { cardAt, placeOf, ranks } = this.choices.grid;
    let moves = 0;
    for (; moves < LOOKAHEAD; moves++) {
      const left = cardAt[place - 1];
      if ((((left & 15) - 1) & 15) >= ranks - 1)
        return MOVE * moves + ((place & 15) === 1 ? FREE_FIRST_PLACE : 0);
      place = placeOf[left + 1];
    }
    return MOVE * moves;
  }
}
