import { type Choices, choicesOfGap, lowestBit } from "./choices.ts";
import { Order } from "./order.ts";
import type { PositionSet } from "./position-set.ts";
import { Reach } from "./reach.ts";

export const LOST = -1;
export const WON = -2;

/** Makes the moves that need no search: those without which, or with which put off, the position is dead. */
export class ForcedMoves {
  private readonly choices: Choices;
  private readonly seen: PositionSet | null;
  private readonly reach: Reach;
  private readonly order: Order;

  /** A position that has been `seen` counts as lost, since its wins are left to that visit. */
  constructor(choices: Choices, seen: PositionSet | null) {
    this.choices = choices;
    this.seen = seen;
    this.reach = new Reach(choices);
    this.order = new Order(choices);
  }

  /**
   * Plays on to a fork and returns its choice, which a win may need now or need put off. Or `WON`, or `LOST`.
   * `hasMoved` is false on the position of the last fork, which has been seen.
   */
  playToFork(hasMoved: boolean): number {
    const { choices, order, reach, seen } = this;
    // The choice, as a set, that the last test has shown need not be made now.
    for (let unforced = 0; ; hasMoved = true) {
      const { legal, asleep } = choices;
      if (legal === 0) return choices.grid.isFinished() ? WON : LOST;
      const awake = legal ^ asleep;
      if (awake === 0) return LOST;
      if ((awake & (awake - 1)) === 0 && !choices.isSideways(lowestBit(awake))) {
        choices.make(lowestBit(awake));
        unforced = 0;
        continue;
      }
      if (hasMoved && seen && !seen.add(choices.grid, choices.sleepersInOrder())) return LOST;
      const first = order.sort(awake);
      // A sideways move is never forced, since it may lead round in a circle.
      if (choices.isSideways(first)) return reach.mayBeWon(asleep) ? first : LOST;
      let choice = first;
      if (unforced === 1 << first || reach.mayWake(first)) {
        const others = awake & ~unforced & ~(1 << first);
        if (others === 0 || reach.mayWake((choice = order.firstOf(others)))) return first;
      }
      unforced = this.followGap(choice);
      if (unforced === LOST) return LOST;
    }
  }

  /**
   * Makes a forced choice, and those of the same gap after it for as long as the other gaps cannot win without.
   * Returns `LOST`, or as a set the gap's choice that may wait, if it has come to one.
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
      if (reach.mayBeWonAfter(choice, to, asleep | next)) return next;
      if (next === 0) break;
      choice = lowestBit(next);
      if (choices.isSideways(choice)) return 0;
    }
    return LOST;
  }
}
