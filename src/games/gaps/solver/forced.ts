import { type Choices, choicesOfGap, lowestBit, POOL_CHOICE } from "./choices.ts";
import { NO_CARD } from "./grid.ts";
import { Reach } from "./reach.ts";

export const LOST = -1;
export const WON = -2;
const UNSETTLED = -3;

/** How far ahead a gap is followed. */
const LOOKAHEAD = 7;
const MOVE = 4;
const FREES_GAP = 20;
const FREE_FIRST_PLACE = 56;
const SIDEWAYS = 60;

/** Makes the moves that need no search: those without which, or with which put off, the position is dead. */
export class ForcedMoves {
  private readonly choices: Choices;
  private readonly reach: Reach;

  constructor(choices: Choices) {
    this.choices = choices;
    this.reach = new Reach(choices);
  }

  /** Plays on to a fork and returns its choice, which a win may need now or need put off. Or `WON`, or `LOST`. */
  playToFork(): number {
    const { choices, reach } = this;
    for (;;) {
      const { legal, asleep } = choices;
      if (legal === 0) return reach.isFinished() ? WON : LOST;
      const awake = legal ^ asleep;
      if (awake === 0) return LOST;
      const isAlone = (awake & (awake - 1)) === 0;
      const choice = isAlone ? lowestBit(awake) : this.firstChoice(awake);
      // A sideways move counts as a fork, where the search notices a circle.
      if (choices.isSideways(choice)) return choice;
      if (isAlone) {
        choices.make(choice);
        continue;
      }
      if (reach.mayBeWon(awake ^ (1 << choice), asleep | (1 << choice))) return choice;
      const result = this.followGap(choice);
      if (result !== UNSETTLED) return result;
    }
  }

  /** Makes a forced choice, and those of the same gap after it for as long as the other gaps cannot win without. */
  private followGap(choice: number): number {
    const { choices, reach } = this;
    const ofGap = choicesOfGap(choice);
    for (;;) {
      // The test failed although it woke the choice, so it would fail whatever slept.
      if (reach.allows(choice)) return LOST;
      const to = choices.placeOf(choice);
      if (!choices.make(choice)) return UNSETTLED;
      const { legal, asleep } = choices;
      if (legal === asleep) return UNSETTLED;
      const next = legal & ofGap;
      const mayWait = reach.mayBeWonAfter(choice, to, legal ^ asleep ^ next, asleep | next);
      if (next === 0) return mayWait ? UNSETTLED : LOST;
      choice = lowestBit(next);
      if (mayWait || choices.isSideways(choice)) return choice;
    }
  }

  /**
   * A sideways move leads, or else the one that most depends on, because a branch where that sleeps is the soonest
   * refuted; then the move furthest to the left. The order changes only the speed, never the verdict.
   */
  private firstChoice(awake: number): number {
    const { choices } = this;
    const { cardAt, placeOf, ranks } = choices.grid;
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
