import { type Card, cardsOf, type Deck } from "./card.ts";
import { GameError, quote } from "./error.ts";
import { hashText, shuffleInPlace } from "./shuffle.ts";

export const LAST_DEAL = 4294967295;

export const nextDeal = (number: number): number => (number % LAST_DEAL) + 1;

export function readDealNumber(value: string | number): number {
  const text = String(value).trim();
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= 1 && number <= LAST_DEAL) return number;
  throw new GameError("bad-deal", `A deal is a whole number from 1 to ${LAST_DEAL}, not ${quote(text)}.`);
}

/** Each game has a `series` of its own, so that a face-up deal does not give away a face-down one of that number. */
export function shuffledDeck(deck: Deck, series: string, number: number): Card[] {
  return shuffleInPlace(cardsOf(deck), readDealNumber(number), hashText(series));
}
