import { type Card, cardsOf, type Deck, FRENCH, NEAPOLITAN } from "./card.ts";
import { GameError, quote } from "./error.ts";
import { hashText, shuffleInPlace } from "./shuffle.ts";

/** The games that shuffle for themselves. Enigma borrows Rimpiattino's deals. */
export type DealtGame = "rimpiattino" | "lacune" | "buchi";

export const DECKS: Readonly<Record<DealtGame, Deck>> = {
  rimpiattino: NEAPOLITAN,
  lacune: FRENCH,
  buchi: NEAPOLITAN,
};

export const LAST_DEAL = 4294967295;

/** One for each game, so that a face-up deal of Buchi does not give away Rimpiattino's of the same number. */
export const DEAL_SALTS: Readonly<Record<DealtGame, number>> = {
  rimpiattino: hashText("rimpiattino"),
  lacune: hashText("lacune"),
  buchi: hashText("buchi"),
};

export const nextDeal = (number: number): number => (number % LAST_DEAL) + 1;

export function readDealNumber(value: string | number): number {
  const text = String(value).trim();
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= 1 && number <= LAST_DEAL) return number;
  throw new GameError("bad-deal", `A deal is a whole number from 1 to ${LAST_DEAL}, not ${quote(text)}.`);
}

export function dealLayout(game: DealtGame, number: number): Card[] {
  return shuffleInPlace(cardsOf(DECKS[game]), readDealNumber(number), DEAL_SALTS[game]);
}
