import type { Grade } from "../../../../kit/viewer.ts";
import type { Coach, Finding, WayBack } from "../../coach.ts";
import { type Cost, costOf } from "../../cost.ts";
import { isCardMove } from "../../moves.ts";
import { type Played, presentOf, roundsOf } from "../../played.ts";
import { reviewRound, type RoundReview } from "../../review.ts";
import { isWon } from "../../rules.ts";
import { score } from "../../settling.ts";

/** What the review says of one round, at the position with this index. */
export type Remark = { readonly at: number; readonly round: number; readonly settled: number } & (
  | { readonly kind: "best"; readonly review: RoundReview }
  /** The last round could be won. `cost` is what the move after `at` did, where that is simple. */
  | { readonly kind: "way-back"; readonly wayBack: WayBack; readonly cost: Cost | null }
);

export interface Review {
  readonly played: Played;
  readonly finding: Finding;
  /** One for each round, but none for a round that was won. */
  readonly remarks: readonly Remark[];
}

function costAt({ moves, states }: Played, { verdict, index, line }: WayBack): Cost | null {
  const move = moves[index];
  return verdict === "spoilt" && isCardMove(move)
    ? costOf(states[index], move, line.filter(isCardMove))
    : null;
}

export async function reviewGame(coach: Coach, played: Played): Promise<Review> {
  const finding = await coach.judge(played);
  const remarks: Remark[] = [];
  for (const [index, round] of roundsOf(played).entries()) {
    const isLast = round.last === played.moves.length;
    if (isLast && isWon(presentOf(played))) break;
    const about = { round: index + 1, settled: score(played.states[round.last]) };
    if (isLast && "index" in finding && finding.index >= round.first) {
      remarks.push({
        ...about,
        kind: "way-back",
        at: finding.index,
        wayBack: finding,
        cost: costAt(played, finding),
      });
    } else {
      const review = await reviewRound(coach, played, round);
      remarks.push({ ...about, kind: "best", at: review.costliest?.index ?? round.last, review });
    }
  }
  return { played, finding, remarks };
}

/** Only what is proven: nothing is claimed of a move that has no grade. */
export function gradeOf({ played, remarks }: Review, index: number): Grade | undefined {
  const rounds = roundsOf(played);
  const remark = remarks.find(
    ({ round }) => index >= rounds[round - 1].first && index <= rounds[round - 1].last,
  );
  if (remark?.kind === "best") return index === remark.review.costliest?.index ? "mistake" : undefined;
  if (!remark || remark.wayBack.verdict === "wrong-aces") return undefined;
  if (index < remark.at) return "sound";
  return index === remark.at && remark.wayBack.verdict === "spoilt" ? "mistake" : undefined;
}
