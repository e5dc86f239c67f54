import type { Deck, Suit } from "./card.ts";
import { GameError, quote } from "./error.ts";

/** The rows' suits from top to bottom, as in `DCBS`. */
export type Arrangement = string;

/** The rows' suits from top to bottom, with null for a row that is still free. */
export type Heads = readonly (Suit | null)[];

export const FREE_HEADS: Heads = [null, null, null, null];

function orders(suits: readonly Suit[]): Arrangement[] {
  if (suits.length === 0) return [""];
  return suits.flatMap((suit) => orders(suits.filter((other) => other !== suit)).map((rest) => suit + rest));
}

/** All 24, in alphabetical order. */
export const arrangementsOf = (deck: Deck): Arrangement[] => orders(deck.suits);

export const headsOf = (suits?: Arrangement | null): Heads => (suits ? ([...suits] as Suit[]) : FREE_HEADS);

export const fits = (suits: Arrangement, heads: Heads): boolean =>
  heads.every((suit, row) => suit === null || suits[row] === suit);

/** Whether no suit stays in the row that it has in `heads`. Nine arrangements do that to a full one. */
export const movesEverySuit = (suits: Arrangement, heads: Heads): boolean =>
  heads.every((suit, row) => suits[row] !== suit);

export function readSuits(deck: Deck, text: string): Arrangement {
  const suits = text.toUpperCase().replace(/[\s,.;]/g, "");
  if (arrangementsOf(deck).includes(suits)) return suits;
  const letters = deck.suits.join("");
  throw new GameError(
    "bad-suits",
    `The suits must be the letters ${letters} in some order, not ${quote(text)}.`,
  );
}
