import { type Card, type Layout, NEAPOLITAN } from "../../cards/card.ts";
import { nextDeal, shuffledDeck } from "../../cards/deal.ts";
import { winningArrangements } from "./arrangements.ts";

/** Salts the shuffle, so that the same number gives unrelated cards in another game. */
export const SERIES = "rimpiattino";

export const rimpiattinoLayout = (number: number): Card[] => shuffledDeck(NEAPOLITAN, SERIES, number);

/** The first deal from `number` upward, wrapping round, that has exactly one winning arrangement. */
export function enigmaNumber(number: number): number {
  while (winningArrangements(rimpiattinoLayout(number)).length !== 1) number = nextDeal(number);
  return number;
}

export const enigmaLayout = (number: number): Layout => rimpiattinoLayout(enigmaNumber(number));
