import { type Choices, choicesOfGap, lowestBit } from "./choices.ts";
import type { Goal } from "./goal.ts";
import { Order } from "./order.ts";
import type { PositionSet } from "./position-set.ts";
import { Reach } from "./reach.ts";

/** The branch cannot meet the goal. */
export const DEAD = -1;
export const MET = -2;

/** Makes the moves that need no search. A move is forced if the position is dead while that move is put off. */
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
   * Plays forced moves until a fork: a choice that must be tried both made and put off. Returns it, `MET` or `DEAD`.
   * `hasMoved` is false where a branch is taken up at its fork, whose position is already among those seen.
   */
  playToFork(hasMoved: boolean): number {
    const { choices, goal, order, reach, seen } = this;
    // `unforced` is the bit of a choice that the last test showed can be put off.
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
   * Makes a forced choice, then follows its gap for as long as the gap's next move is forced too.
   * Returns `DEAD`, the bit of the gap's first choice that can be put off, or 0 if there is none.
   */
  private followGap(choice: number): number {
    const { choices, reach } = this;
    const ofGap = choicesOfGap(choice);
    // If the generous game made this choice and still failed, the position is dead with the choice as well.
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
