import { sameMove } from "../../../../cards/move.ts";
import type { Place, Placement } from "../../../../cards/place.ts";
import { whereIs } from "../../board.ts";
import { isGained, type Moment } from "../../moments.ts";
import { cardMoves, type GapsMove } from "../../rules.ts";
import { SIGHT } from "../../sight.ts";
import { type GapsTable, theCard, wordsOf } from "../table.ts";
import { endsOf, wordCost } from "./comments.ts";
import { STUDY_TEXTS } from "./texts/index.ts";
import type { Stop, Visit } from "./tour.ts";

/** Sets the player the moment's goal. Its reason and its line come only when asked for, and its lesson last. */
export function momentStop(table: GapsTable, moment: Moment, played: GapsMove): Stop {
  const { index, line, gain, cost } = moment;
  const t = () => wordsOf(table, STUDY_TEXTS);
  // Only a card's move has a cost, and only then is its card named.
  const { card: moved } = played as Placement;
  const reason = (): string => (cost ? wordCost(table, moved, cost) : t().costs.redealt);

  function goal(cardName?: string): string {
    if (gain.kind === "keeps-gaps") return t().goals.gaps(gain.gaps, gain.own);
    return t().goals[gain.kind](cardName ?? theCard(table, gain.card));
  }

  function challenge(): string {
    const isOfMoved = "card" in gain && gain.card === moved;
    return t().challenge(
      cost && theCard(table, moved),
      line.length,
      goal(isOfMoved ? t().sameCard : undefined),
    );
  }

  function step(made: number): string {
    const words = t().step(made + 1, line.length, theCard(table, line[made].card));
    if (made === 0) return `${reason()} ${words}`;
    const isSpoilt = cost && sameMove(line[made], { card: cost.card, ...cost.at });
    return isSpoilt ? `${words} ${t().spoiltStep(theCard(table, moved))}` : words;
  }

  function conclusion(isFound: boolean): string {
    const gained =
      gain.kind === "keeps-gaps"
        ? t().gains.gaps(gain.gaps)
        : t().gains[gain.kind](theCard(table, gain.card));
    return `${isFound ? t().found : t().shown} ${gained} ${t().lessons[cost?.kind ?? "redealt"]}`;
  }

  function comment({ state, made, along }: Visit): ReturnType<Stop["comment"]> {
    const pointsAt: Place[] = "card" in gain ? [whereIs(state, gain.card)] : [];
    if (along === "game") {
      if (made === 0) return { wording: challenge, pointsAt };
      return made === 1 && cost
        ? { wording: () => `${t().asPlayed} ${reason()}`, pointsAt: [cost.at] }
        : null;
    }
    if (along === "line" && made < line.length)
      return { wording: () => step(made), pointsAt: endsOf(state, line.slice(made)) };
    if (isGained(moment, state, made))
      return { wording: () => conclusion(along === "attempt"), pointsAt, isOver: true };
    const isMissed = made >= SIGHT || cardMoves(state).length === 0;
    return { wording: () => (isMissed ? t().missed : t().goOn(goal())), pointsAt };
  }

  return { index, line, comment };
}
