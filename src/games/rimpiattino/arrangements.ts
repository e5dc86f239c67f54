import { type Card, type Layout, NEAPOLITAN } from "../../cards/card.ts";
import { type Arrangement, arrangementsOf, fits, type Heads, headsOf } from "../../cards/suits.ts";
import { chainFrom, homeOf } from "./rings.ts";
import { PLACES } from "./rules.ts";

export const ARRANGEMENTS: readonly Arrangement[] = arrangementsOf(NEAPOLITAN);

export interface ArrangementResult {
  readonly suits: Arrangement;
  readonly won: boolean;
  /** Cards still face down when the fourth king shows. */
  readonly faceDown: number;
}

/** The order of play never changes the result, so following the reserve's four chains decides it. */
export function playArrangement(layout: Layout, suits: Arrangement): ArrangementResult {
  const heads = headsOf(suits);
  const turned = new Set(layout.slice(PLACES).flatMap((card) => chainFrom(layout, heads, card)));
  const won = layout
    .slice(0, PLACES)
    .every((card, index) => turned.has(index) || homeOf(heads, card) === index);
  return { suits, won, faceDown: PLACES - turned.size };
}

export const arrangementsFitting = (heads: Heads): Arrangement[] =>
  ARRANGEMENTS.filter((suits) => fits(suits, heads));

/** Gives the rows still free the suits that leave the most cards in their own place. */
export function bestCompletion(tableau: readonly Card[], heads: Heads): { heads: Heads; atHome: number } {
  return arrangementsFitting(heads)
    .map((suits) => headsOf(suits))
    .map((heads) => ({
      heads,
      atHome: tableau.filter((card, index) => homeOf(heads, card) === index).length,
    }))
    .reduce((best, other) => (other.atHome > best.atHome ? other : best));
}

export function winningArrangements(layout: Layout): Arrangement[] {
  return ARRANGEMENTS.filter((suits) => playArrangement(layout, suits).won);
}
