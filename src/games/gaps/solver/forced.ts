import { type Choices, choicesOfGap, lowestBit } from "./choices.ts";
import type { Goal } from "./goal.ts";
import { Order } from "./order.ts";
import type { PositionSet } from "./position-set.ts";
import { Reach } from "./reach.ts";

/** The branch cannot meet the goal. */
export const DEAD = -1;
export const MET = -2;

/** Makes the moves that need no search: those without which, or with which put off, the position is dead. */
export class ForcedMoves {
  private readonly choices: Choices;
  private readonly goal: Goal;
  private readonly seen: PositionSet | null;
  private readonly reach: Reach;
  private readonly order: Order;

  /** A position that has been `seen` counts as dead, since what follows it is left to that visit. */
  constructor(choices: Choices, goal: Goal, seen: PositionSet | null) {
    this.choices = choices;
    this.goal = goal;
    this.seen = seen;
    this.reach = new Reach(choices, goal);
    this.order = new Order(choices);
  }

  /**
   * Plays on to a fork and returns its choice, which the goal may need now or need put off. Or `MET`, or `DEAD`.
   * `hasMoved` is false on the position of the last fork, which has been seen.
   */
  playToFork(hasMoved: boolean): number {
    const { choices, goal, order, reach, seen } = this;
    // The choice, as a set, that the last test has shown need not be made now.
    for (let unforced = 0; ; hasMoved = true) {
      const { legal, asleep } = choices;
      const awake = legal ^ asleep;
      if (awake === 0) return goal.isMet() ? MET : DEAD;
      const lowest = lowestBit(awake);
      if (awake === 1 << lowest && !choices.isSideways(lowest) && !goal.mayHarm(lowest)) {
        choices.make(lowest);
        unforced = 0;
        continue;
      }
      if (hasMoved && seen && !seen.add(choices.grid, choices.sleepersInOrder())) return DEAD;
      const first = order.sort(awake);
      // A sideways move is never forced, since it may lead round in a circle.
      if (choices.isSideways(first)) return reach.mayMeetGoal(asleep) ? first : DEAD;
      let choice = first;
      if (unforced === 1 << first || reach.mayWake(first)) {
        const others = awake & ~unforced & ~(1 << first);
        if (others === 0 || reach.mayWake((choice = order.firstOf(others)))) return first;
      }
      unforced = this.followGap(choice);
      if (unforced === DEAD) return DEAD;
    }
  }

  /**
   * Makes a forced choice, and those of the same gap after it for as long as the other gaps cannot do without.
   * Returns `DEAD`, or as a set the gap's choice that may wait, if it has come to one.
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
      if (reach.mayMeetGoalAfter(choice, to, asleep | next)) return next;
      if (next === 0) break;
      choice = lowestBit(next);
      if (choices.isSideways(choice)) return 0;
    }
    return DEAD;
  }
}
