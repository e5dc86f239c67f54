import { cardsOf, type Deck, FRENCH, NEAPOLITAN, rankOf, type Suit, suitOf } from "../card.ts";
import { rankName, suitName } from "./names.ts";

/** Every word that stands for a rank or a suit, in lower case. */
export interface Spellings {
  readonly ranks: ReadonlyMap<string, number>;
  readonly suits: ReadonlyMap<string, Suit>;
}

/** `others` holds the spellings that go beyond a rank's number, a suit's letter and their names. */
function spellingsOf(deck: Deck, others: Partial<Record<number | Suit, string>>): Spellings {
  const ranks = new Map<string, number>();
  const suits = new Map<string, Suit>();
  const othersOf = (key: number | Suit) => others[key]?.split(" ") ?? [];
  for (const card of cardsOf(deck)) {
    const rank = rankOf(card);
    const suit = suitOf(card);
    const rankWords = [`${rank}`, `0${rank}`, rankName(deck, rank, "it"), rankName(deck, rank, "en")];
    const suitWords = [suit.toLowerCase(), suitName(deck, suit, "it"), suitName(deck, suit, "en")];
    for (const word of [...rankWords, ...othersOf(rank)]) ranks.set(word, rank);
    for (const word of [...suitWords, ...othersOf(suit)]) suits.set(word, suit);
  }
  return { ranks, suits };
}

export const SPELLINGS: Record<Deck["name"], Spellings> = {
  // No Q and no queen: some players take it for the 8, others for the 9.
  neapolitan: spellingsOf(NEAPOLITAN, {
    1: "a uno one",
    8: "f j donna otto eight jack page",
    9: "c cavaliere nove nine horse",
    10: "r k dieci ten",
    B: "♣ ♧ mazze clubs sticks staves wands",
    C: "♥ ♡",
    D: "♦ ♢ ori danari",
    S: "♠ ♤",
  }),
  french: spellingsOf(FRENCH, {
    1: "a uno one",
    11: "j f knave",
    12: "q d regina",
    13: "k r",
    C: "♣ ♧",
    D: "♦ ♢",
    H: "♥ ♡",
    S: "♠ ♤",
  }),
};
