import type { Placement } from "../../../../cards/place.ts";
import { whereIs } from "../../board.ts";
import type { WayBack } from "../../coach.ts";
import { type Cost, costOf } from "../../cost.ts";
import { isGained, type Moment } from "../../moments.ts";
import { isAceMove, isCardMove, type Line } from "../../moves.ts";
import type { Review, RoundReview } from "../../review.ts";
import { cardMoves, type GapsState } from "../../rules.ts";
import { SIGHT } from "../../sight.ts";
import { type GapsTable, theCard, wordsOf } from "../table.ts";
import { type Comment, endsOf, firstCardOf } from "./comments.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

/** Where the viewer stands, seen from a stop. */
export interface Visit {
  readonly state: GapsState;
  /** The moves made since the stop. */
  readonly made: number;
  /** Those moves are the game's own, or the stop's `line` on show, or the player's attempt at it. */
  readonly along: "game" | "line" | "attempt";
}

/** A position that the review has something to say of. */
export interface Stop {
  readonly index: number;
  /** The better play, which the player may look for before it is shown. */
  readonly line?: Line;
  /** The game was lost here, so playing again from here comes before going on. */
  readonly isDecisive?: true;
  /** `isOver`: nothing is left to find or to watch. */
  comment(visit: Visit): (Comment & { isOver?: true }) | null;
}

/** The rounds, the moments and the move that lost, in the order of play. */
export function stopsOf(table: GapsTable, { played, rounds, moments, wayBack }: Review): Stop[] {
  const { moves, states } = played;
  const t = () => wordsOf(table, STUDY_TEXTS);
  const say = (wording: () => string, ...pointsAt: Comment["pointsAt"]): Comment => ({ wording, pointsAt });
  const movedAt = (index: number): string => theCard(table, (moves[index] as Placement).card);
  const wordCost = (index: number, cost: Cost | null): string =>
    cost ? t().costs[cost.kind](movedAt(index), theCard(table, cost.card)) : t().costs.redealt;

  function wordPerfect({ perfect, settled, first }: RoundReview): string {
    if (!perfect) return "";
    if (perfect.verdict === "winnable") return t().perfect.wins;
    const isHopeless = perfect.verdict === "unwinnable" && states[first].redeals === 0 && !wayBack;
    const most =
      perfect.score > settled
        ? t().perfect.gets(perfect.score, perfect.proven)
        : perfect.proven
          ? t().perfect.isYours
          : "";
    return isHopeless ? `${t().perfect.hopeless} ${most}` : most;
  }

  function roundStop(round: RoundReview, before: number): Stop {
    const { settled, usual, perfect } = round;
    const isOnly = rounds.length === 1;
    const own = (): string => (perfect ? t().settled(settled, before > 0) : isOnly ? t().wonAtOnce : t().won);
    const wording = (): string =>
      [
        !isOnly && t().round(before + 1),
        own(),
        (perfect || isOnly) && t().usual(usual, before > 0 || !perfect),
        wordPerfect(round),
      ]
        .filter(Boolean)
        .join(" ");
    return { index: round.first, comment: ({ made }) => (made === 0 ? say(wording) : null) };
  }

  function momentStop(moment: Moment): Stop {
    const { index, line, gain, cost } = moment;
    const goal = (): string =>
      gain.kind === "keeps-gaps"
        ? t().goals.gaps(gain.gaps, gain.own)
        : t().goals[gain.kind](theCard(table, gain.card));
    const gained = (): string =>
      gain.kind === "keeps-gaps"
        ? t().gains.gaps(gain.gaps)
        : t().gains[gain.kind](theCard(table, gain.card));
    const lesson = (): string => t().lessons[cost?.kind ?? "redealt"];

    function comment({ state, made, along }: Visit): ReturnType<Stop["comment"]> {
      const sought = "card" in gain ? [whereIs(state, gain.card)] : [];
      if (along === "game" && made === 0)
        return say(() => t().challenge(cost && movedAt(index), line.length, goal()), ...sought);
      if (along === "game")
        return made === 1 && cost ? say(() => `${t().asPlayed} ${wordCost(index, cost)}`, cost.at) : null;
      if (along === "line" && made < line.length) {
        const next = line[made];
        const isSpoilt =
          next.card === cost?.card && line.findIndex(({ card }) => card === cost.card) === made;
        const step = (): string => t().step(made + 1, line.length, theCard(table, next.card));
        const why = (): string =>
          made === 0 ? wordCost(index, cost) : isSpoilt ? t().spoiltStep(movedAt(index)) : "";
        return say(
          () => (made === 0 ? `${why()} ${step()}` : `${step()} ${why()}`.trim()),
          ...endsOf(state, [next]),
        );
      }
      if (isGained(moment, state, made))
        return {
          ...say(() => `${along === "attempt" ? t().found : t().shown} ${gained()} ${lesson()}`, ...sought),
          isOver: true,
        };
      const isMissed = made >= SIGHT || cardMoves(state).length === 0;
      return say(() => (isMissed ? t().missed : t().goOn(goal())), ...sought);
    }

    return { index, line, comment };
  }

  function wayBackStop({ verdict, index, line }: WayBack): Stop {
    if (verdict === "wrong-aces")
      return {
        index,
        isDecisive: true,
        comment: ({ made }) => (made === 0 ? say(() => t().wrongAces) : null),
      };
    const number = index + 1 - moves.filter(isAceMove).length;
    const move = moves[index];
    const cost = isCardMove(move) ? costOf(states[index], move, line.filter(isCardMove)) : null;
    const wording = (): string =>
      [t().spoilt(number), cost && wordCost(index, cost), t().wasWinning(firstCardOf(table, line)!)]
        .filter(Boolean)
        .join(" ");
    return {
      index,
      isDecisive: true,
      comment: ({ state, made }) => (made === 0 ? say(wording, ...endsOf(state, line)) : null),
    };
  }

  const stops = [
    ...rounds.map(roundStop),
    ...moments.map(momentStop),
    ...(wayBack ? [wayBackStop(wayBack)] : []),
  ];
  return stops.sort((one, other) => one.index - other.index);
}
