export type Suit = "B" | "C" | "D" | "H" | "S";

/** Rank number, then suit letter: `6C`. A card is its own notation, so it needs no printing or parsing. */
export type Card = `${number}${Suit}`;

/** The cards of a deal, in reading order. */
export type Layout = readonly Card[];

export interface Deck {
  readonly name: "neapolitan" | "french";
  /** In alphabetical order. */
  readonly suits: readonly Suit[];
  /** The number of ranks, which is also the rank of the king. */
  readonly ranks: number;
}

export const NEAPOLITAN: Deck = { name: "neapolitan", suits: ["B", "C", "D", "S"], ranks: 10 };
export const FRENCH: Deck = { name: "french", suits: ["C", "D", "H", "S"], ranks: 13 };

export const cardOf = (rank: number, suit: Suit): Card => `${rank}${suit}`;
export const rankOf = (card: Card): number => parseInt(card, 10);
export const suitOf = (card: Card): Suit => card[card.length - 1] as Suit;

/** The whole deck, suit by suit from ace to king. */
export function cardsOf(deck: Deck): Card[] {
  return deck.suits.flatMap((suit) => Array.from({ length: deck.ranks }, (_, i) => cardOf(i + 1, suit)));
}

export function isWholeDeck(deck: Deck, cards: readonly unknown[]): cards is Layout {
  const all = cardsOf(deck);
  return cards.length === all.length && all.every((card) => cards.includes(card));
}
