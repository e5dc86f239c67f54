import type { Card } from "../../../../cards/card.ts";
import type { Place } from "../../../../cards/place.ts";
import type { Wording } from "../../../../kit/texts/index.ts";
import type { Advice } from "../../advice.ts";
import { whereIs } from "../../board.ts";
import type { Cost } from "../../cost.ts";
import type { Line } from "../../moves.ts";
import type { GapsState } from "../../rules.ts";
import type { Ruling } from "../../ruling.ts";
import { type GapsTable, theCard, wordsOf } from "../table.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

/** What the viewer says at one position, and the places that it speaks of. */
export interface Comment {
  readonly wording: Wording;
  readonly pointsAt: readonly Place[];
}

/** The two ends of a line's first move. */
export const endsOf = (state: GapsState, [move]: Line): Place[] =>
  move && "card" in move ? [whereIs(state, move.card), { row: move.row, place: move.place }] : [];

export const firstCardOf = (table: GapsTable, [move]: Line): string | null =>
  move && "card" in move ? theCard(table, move.card) : null;

export const wordCost = (table: GapsTable, moved: Card, { kind, card }: Cost): string =>
  wordsOf(table, STUDY_TEXTS).costs[kind](theCard(table, moved), theCard(table, card));

/** The answer to "can it be won from here?". `best` is given where no win is known but a redeal is left. */
export function commentOnAdvice(
  table: GapsTable,
  state: GapsState,
  { verdict, line }: Ruling,
  best: Advice | null,
): Comment {
  const t = () => wordsOf(table, STUDY_TEXTS).answers;
  if (verdict === "winnable")
    return { wording: () => t().winnable(firstCardOf(table, line)!), pointsAt: endsOf(state, line) };
  if (!best) return { wording: () => t()[verdict], pointsAt: [] };
  const withRedeal = () => wordsOf(table, TABLE_TEXTS).withRedealLeft;
  return {
    wording: () => `${withRedeal()[verdict]} ${withRedeal().chance(best.chance)}`,
    pointsAt: endsOf(state, best.line),
  };
}
