import type { Advice } from "./advice.ts";
import type { Coach } from "./coach.ts";
import { type Played, type Round } from "./played.ts";
import { acesPlaced } from "./rules.ts";
import { score } from "./settling.ts";

type Plan = Pick<Advice, "score" | "proven" | "line">;

/** The move at `index` lowered the round's best by `cost` cards, or more if `better` is not proven. */
export interface CostlyMove {
  readonly index: number;
  readonly cost: number;
  /** From the position before it. */
  readonly better: Plan;
}

export interface RoundReview extends Round {
  /** The score at the round's end. */
  readonly settled: number;
  /** From the round's first position, with the aces as the player placed them. */
  readonly best: Plan;
  /** It may be the redeal that ended the round. Null if no move is proven to have cost a card. */
  readonly costliest: CostlyMove | null;
}

/** A round's cards settled beside its best. Which move lost the game is for `Coach.judge` to say. */
export async function reviewRound(
  coach: Coach,
  { moves, states }: Played,
  round: Round,
): Promise<RoundReview> {
  const { first, last } = round;
  const settled = score(states[last]);
  const bestAt = (index: number): Promise<Plan> =>
    coach.advise({ ...states[index], acesFixed: acesPlaced(states[index]) });

  /** The best at `index`, or the moves made from there and then `later`, where a search that gave up found less. */
  function atLeast(index: number, plan: Plan, laterIndex: number, later: Plan): Plan {
    if (plan.score >= later.score) return plan;
    return { ...later, proven: false, line: [...moves.slice(index, laterIndex), ...later.line] };
  }

  const atEnd = await bestAt(last);
  let best = atLeast(first, await bestAt(first), last, atEnd);
  let costliest: CostlyMove | null = null;

  /** The best can only fall during a round, so a stretch whose whole fall is small holds no costlier move. */
  async function bisect(low: number, before: Plan, high: number, after: Plan): Promise<void> {
    const cost = before.score - after.score;
    if (cost <= (costliest?.cost ?? 0)) return;
    if (high - low === 1) {
      if (after.proven) costliest = { index: low, cost, better: before };
      return;
    }
    const middle = (low + high) >> 1;
    const between = atLeast(middle, await bestAt(middle), high, after);
    best = atLeast(first, best, middle, between);
    await bisect(low, atLeast(low, before, middle, between), middle, between);
    await bisect(middle, between, high, after);
  }

  await bisect(first, best, last, atEnd);
  const endsInRedeal = last < moves.length;
  if (endsInRedeal) await bisect(last, atEnd, last + 1, { score: settled, proven: true, line: [] });
  return { ...round, settled, best, costliest };
}
