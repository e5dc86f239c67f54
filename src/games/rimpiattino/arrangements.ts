import { type Card, type Layout, NEAPOLITAN } from "../../cards/card.ts";
import { nextDeal } from "../../cards/deal.ts";
import { rimpiattinoLayout } from "./deals.ts";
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
export function resultOf(layout: Layout, suits: Arrangement): ArrangementResult {
  const heads = headsOf(suits);
  const turned = new Set(layout.slice(PLACES).flatMap((card) => chainFrom(layout, heads, card)));
  const won = layout
    .slice(0, PLACES)
    .every((card, index) => turned.has(index) || homeOf(heads, card) === index);
  return { suits, won, faceDown: PLACES - turned.size };
}

export const arrangementsFitting = (heads: Heads): Arrangement[] =>
  ARRANGEMENTS.filter((suits) => fits(suits, heads));

/** Gives the rows still free the suits that put the most cards of these rows in their own place. */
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
  return ARRANGEMENTS.filter((suits) => resultOf(layout, suits).won);
}

/** The first deal from `number` upward, wrapping round, that has exactly one winning arrangement. */
export function enigmaNumber(number: number): number {
  while (winningArrangements(rimpiattinoLayout(number)).length !== 1) number = nextDeal(number);
  return number;
}

export const enigmaLayout = (number: number): Layout => rimpiattinoLayout(enigmaNumber(number));
