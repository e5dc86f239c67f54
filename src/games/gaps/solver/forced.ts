import { type Choices, choicesOfGap, lowestBit, POOL_CHOICE } from "./choices.ts";
import { FREE_MARK, NO_CARD } from "./grid.ts";
import { Reach } from "./reach.ts";

export const LOST = -1;
export const WON = -2;
const UNSETTLED = -3;

/** How far ahead a gap is followed. */
const LOOKAHEAD = 10;
const SIDEWAYS_BONUS = 30;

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
      const legal = choices.legal();
      if (legal === 0) return reach.isFinished() ? WON : LOST;
      const asleep = (choices.asleep &= legal);
      const awake = legal ^ asleep;
      if (awake === 0) return LOST;
      const choice = this.firstChoice(awake);
      // A sideways move counts as a fork, where the search notices a circle.
      if (choices.isSideways(choice)) return choice;
      if (awake === 1 << choice) {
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
    const { cardAt, placeOf } = choices.grid;
    const ofGap = choicesOfGap(choice);
    for (;;) {
      const from = placeOf[choices.cardOf(choice)];
      const to = choices.placeOf(choice);
      const meetsMark =
        choice >= POOL_CHOICE || cardAt[to - 1] === FREE_MARK || cardAt[from - 1] === FREE_MARK;
      choices.make(choice);
      if (meetsMark || (choices.hasPool && (from & 15) === 1)) return UNSETTLED;
      const legal = choices.legal();
      const asleep = (choices.asleep &= legal);
      if (legal === asleep) return UNSETTLED;
      const next = legal & ofGap;
      const mayWait = reach.mayBeWonAfter(choice, to, legal ^ asleep ^ next, asleep | next);
      if (next === 0) return mayWait ? UNSETTLED : LOST;
      choice = lowestBit(next);
      if (mayWait || choices.isSideways(choice)) return choice;
    }
  }

  /**
   * A sideways move leads, or else the most mobile gap, because a branch where that sleeps is the soonest refuted;
   * then the move furthest to the left. The order changes only the speed, never the verdict.
   */
  private firstChoice(awake: number): number {
    const { choices } = this;
    let best = lowestBit(awake);
    if (awake === 1 << best) return best;
    let bestScore = -64;
    for (let rest = awake; rest !== 0; rest &= rest - 1) {
      const choice = lowestBit(rest);
      const from = choices.grid.placeOf[choices.cardOf(choice)];
      let score = 2 * this.mobility(from) - (from & 15) - (choices.placeOf(choice) & 15);
      if (choices.isSideways(choice)) score += SIDEWAYS_BONUS;
      if (score > bestScore) {
        best = choice;
        bestScore = score;
      }
    }
    return best;
  }

  /** The number of moves that a gap at `place` has if no other card stirs, and more if it ends where any 2 may go. */
  private mobility(place: number): number {
    const { grid } = this.choices;
    for (let moves = 0; moves < LOOKAHEAD; moves++) {
      const card = grid.leftFiller(place);
      if (card === NO_CARD) return (place & 15) === 1 ? moves + LOOKAHEAD : moves;
      place = grid.placeOf[card];
    }
    return LOOKAHEAD;
  }
}
