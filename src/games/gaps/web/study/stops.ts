import type { WayBack } from "../../coach.ts";
import { costOf } from "../../cost.ts";
import { isAceMove, isCardMove } from "../../moves.ts";
import type { Review, RoundReview } from "../../review.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import { type Comment, endsOf, firstCardOf, wordCost } from "./comments.ts";
import { momentStop } from "./moment-stop.ts";
import { STUDY_TEXTS } from "./texts/index.ts";
import type { Stop } from "./tour.ts";

/** A stop that speaks only of its own position. */
function plainStop(
  index: number,
  sentences: () => (string | false | null)[],
  pointsAt: Comment["pointsAt"] = [],
): Stop {
  const wording = (): string => sentences().filter(Boolean).join(" ");
  return { index, comment: ({ made }) => (made === 0 ? { wording, pointsAt } : null) };
}

/** The rounds, the moments and the move that lost, in the order of play. */
export function stopsOf(table: GapsTable, { played, rounds, moments, wayBack }: Review): Stop[] {
  const { moves, states } = played;
  const t = () => wordsOf(table, STUDY_TEXTS);

  function wordRound({ first, settled, usual, perfect }: RoundReview, earlier: number): (string | false)[] {
    const number = rounds.length > 1 && t().round(earlier + 1);
    if (!perfect) return number ? [number, t().won] : [t().wonAtOnce, t().usual(usual, false)];
    const opening = [number, t().settled(settled, earlier > 0), t().usual(usual, earlier > 0)];
    const { verdict, score, proven } = perfect;
    if (verdict === "winnable") return [...opening, t().perfect.wins];
    const isHopeless = verdict === "unwinnable" && states[first].redeals === 0 && !wayBack;
    const most = score > settled ? t().perfect.gets(score, proven) : proven && t().perfect.isYours;
    return [...opening, isHopeless && t().perfect.hopeless, most];
  }

  function wayBackStop({ verdict, index, line }: WayBack): Stop {
    const move = moves[index];
    if (verdict === "wrong-aces" || !isCardMove(move)) return plainStop(index, () => [t().wrongAces]);
    const number = index + 1 - moves.filter(isAceMove).length;
    const cost = costOf(states[index], move, line.filter(isCardMove));
    return plainStop(
      index,
      () => [
        t().spoilt(number),
        cost && wordCost(table, move.card, cost),
        t().wasWinning(firstCardOf(table, line)!),
      ],
      endsOf(states[index], line),
    );
  }

  const stops: Stop[] = [
    ...rounds.map((round, earlier) => plainStop(round.first, () => wordRound(round, earlier))),
    ...moments.map((moment) => momentStop(table, moment, moves[moment.index])),
    ...(wayBack ? [{ ...wayBackStop(wayBack), isDecisive: true }] : []),
  ];
  return stops.sort((one, other) => one.index - other.index);
}
