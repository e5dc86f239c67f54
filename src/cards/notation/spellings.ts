import { type Card, cardsOf, type Deck, FRENCH, NEAPOLITAN, rankOf, type Suit, suitOf } from "../card.ts";
import { rankName, suitName } from "./names.ts";

/** Every word that stands for a rank or a suit, in lower case. */
export interface Spellings {
  readonly ranks: ReadonlyMap<string, number>;
  readonly suits: ReadonlyMap<string, Suit>;
  /** Cards with a name of their own. */
  readonly cards: ReadonlyMap<string, Card>;
}

/** `others` holds the spellings that go beyond a rank's number, a suit's letter and their names. */
function spellingsOf(deck: Deck, others: Partial<Record<number | Suit | Card, string>>): Spellings {
  const ranks = new Map<string, number>();
  const suits = new Map<string, Suit>();
  const cards = new Map<string, Card>();
  const othersOf = (key: number | Suit | Card) => others[key]?.split(" ") ?? [];
  for (const card of cardsOf(deck)) {
    const rank = rankOf(card);
    const suit = suitOf(card);
    const rankWords = [`${rank}`, `0${rank}`, rankName(deck, rank, "it"), rankName(deck, rank, "en")];
    const suitWords = [suit.toLowerCase(), suitName(deck, suit, "it"), suitName(deck, suit, "en")];
    for (const word of [...rankWords, ...othersOf(rank)]) ranks.set(word, rank);
    for (const word of [...suitWords, ...othersOf(suit)]) suits.set(word, suit);
    for (const word of othersOf(card)) cards.set(word, card);
  }
  return { ranks, suits, cards };
}

export const SPELLINGS: Record<Deck["name"], Spellings> = {
  // No Q and no queen: some players take it for the 8, others for the 9.
  neapolitan: spellingsOf(NEAPOLITAN, {
    1: "a uno one",
    8: "f j donna otto eight jack page",
    9: "c cavaliere nove nine horse",
    10: "r k t x 🔟 dieci ten",
    B: "♣ ♧ bastone mazze clubs sticks staves wands",
    C: "♥ ♡ ❤ 🏆 coppa",
    D: "♦ ♢ 🪙 oro ori denaro danari",
    S: "♠ ♤ ⚔ 🗡 spada",
    "7D": "settebello",
  }),
  french: spellingsOf(FRENCH, {
    1: "a uno one",
    10: "t x 🔟",
    11: "j f knave",
    12: "q d regina",
    13: "k r",
    C: "♣ ♧",
    D: "♦ ♢",
    H: "♥ ♡ ❤",
    S: "♠ ♤",
  }),
};

export const GAP_WORDS = "0 00 x xx o vuoto vuota buco lacuna spazio gap empty blank null none".split(" ");
export const AND_WORDS = ["e", "ed", "poi", "and", "then"];
export const ROW_WORDS = ["fila", "riga", "row", "line", "r", "f", "tableau", "tavolo"];
export const RESERVE_WORDS = ["riserva", "riserve", "reserve", "reserves", "tallone", "stock"];
/** The rows' numbers in words, four to a language. */
export const ORDINALS = ["prima", "seconda", "terza", "quarta", "first", "second", "third", "fourth"];
/** What follows the figure in "1ª" or "2nd". */
export const ORDINAL_ENDINGS = ["ª", "º", "°", "a", "st", "nd", "rd", "th"];
/** The key in JSON, or the column in CSV, that holds the cards. */
export const CARDS_KEY = /^\s*(?:cards|layout|carte|disposizione)\s*$/i;

/** A pattern for any of the words, the longest first. With no words it matches nothing. */
export const anyOf = (words: Iterable<string>): string =>
  `(?:${[...words].sort((a, b) => b.length - a.length).join("|") || "[]"})`;
