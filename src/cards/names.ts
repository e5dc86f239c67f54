import { type Card, type Deck, rankOf, type Suit, suitOf } from "./card.ts";
import type { Language } from "./language.ts";

const RANKS: Record<Deck["name"], Record<Language, string[]>> = {
  neapolitan: {
    it: "asso due tre quattro cinque sei sette fante cavallo re".split(" "),
    en: "ace two three four five six seven knave knight king".split(" "),
  },
  french: {
    it: "asso due tre quattro cinque sei sette otto nove dieci fante donna re".split(" "),
    en: "ace two three four five six seven eight nine ten jack queen king".split(" "),
  },
};

/** In the order of the deck's suits. */
const SUITS: Record<Deck["name"], Record<Language, string[]>> = {
  neapolitan: { it: ["bastoni", "coppe", "denari", "spade"], en: ["batons", "cups", "coins", "swords"] },
  french: { it: ["fiori", "quadri", "cuori", "picche"], en: ["clubs", "diamonds", "hearts", "spades"] },
};

const OF: Record<Language, string> = { it: "di", en: "of" };

export const rankName = (deck: Deck, rank: number, language: Language): string =>
  RANKS[deck.name][language][rank - 1];

export const suitName = (deck: Deck, suit: Suit, language: Language): string =>
  SUITS[deck.name][language][deck.suits.indexOf(suit)];

/** "sei di coppe", "six of cups". */
export const cardName = (deck: Deck, card: Card, language: Language): string =>
  `${rankName(deck, rankOf(card), language)} ${OF[language]} ${suitName(deck, suitOf(card), language)}`;
