import { type Deck, FRENCH, NEAPOLITAN, type Suit } from "../card.ts";
import { LANGUAGES } from "../language.ts";
import { rankName, suitName } from "../names.ts";

/** Every word that stands for a rank or a suit, in lower case. */
export interface Spellings {
  readonly ranks: ReadonlyMap<string, number>;
  readonly suits: ReadonlyMap<string, Suit>;
}

/** `others` holds the spellings that go beyond a rank's number, a suit's letter and their names. */
function spellingsOf(deck: Deck, others: Partial<Record<number | Suit, string>>): Spellings {
  const [ranks, suits] = [new Map<string, number>(), new Map<string, Suit>()];
  for (let rank = 1; rank <= deck.ranks; rank++) {
    const names = LANGUAGES.map((language) => rankName(deck, rank, language));
    for (const word of [`${rank}`, `0${rank}`, ...names, ...(others[rank]?.split(" ") ?? [])])
      ranks.set(word, rank);
  }
  for (const suit of deck.suits) {
    const names = LANGUAGES.map((language) => suitName(deck, suit, language));
    for (const word of [suit.toLowerCase(), ...names, ...others[suit]!.split(" ")]) suits.set(word, suit);
  }
  return { ranks, suits };
}

export const SPELLINGS: Record<Deck["name"], Spellings> = {
  // No Q and no queen: some players take it for the 8, others for the 9. "Bello" is for the settebello.
  neapolitan: spellingsOf(NEAPOLITAN, {
    1: "a uno one",
    8: "f j donna otto eight jack page",
    9: "c cavaliere nove nine horse",
    10: "r k t x 🔟 dieci ten",
    B: "♣ ♧ bastone mazze clubs sticks staves wands",
    C: "♥ ♡ ❤ 🏆 coppa",
    D: "♦ ♢ 🪙 oro ori denaro danari bello",
    S: "♠ ♤ ⚔ 🗡 spada",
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
/** The key in JSON, or the column in CSV, that holds the cards. */
export const CARDS_KEY = /^\s*(?:cards|layout|carte|disposizione)\s*$/i;
/** A key that says where its cards lie: "tableau", "row1", "riserva". */
export const PART_KEY = new RegExp(`^(?:${[...ROW_WORDS, ...RESERVE_WORDS].join("|")})s?[ _]?\\d?$`, "i");

/** A pattern for any of the words, the longest first. With no words it matches nothing. */
export const anyOf = (words: Iterable<string>): string =>
  `(?:${[...words].sort((a, b) => b.length - a.length).join("|") || "[]"})`;
