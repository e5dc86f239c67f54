import type { Drawings } from "./drawings.ts";
import { face } from "./face.ts";
import { frenchCard } from "./french.ts";

interface Design {
  suits: string;
  ranks: number;
  draw(drawings: Drawings, rank: number, suit: string): string;
}

const DESIGNS = {
  neapolitan: {
    suits: "DCBS",
    ranks: 10,
    draw: (drawings, rank, suit) => drawings.markup(`neapolitan/${rank}${suit}.svg`),
  },
  french: { suits: "CDHS", ranks: 13, draw: frenchCard },
} satisfies Record<string, Design>;

export type DeckName = keyof typeof DESIGNS;
export const DECK_NAMES = Object.keys(DESIGNS) as DeckName[];

/** The cards of a deck, suit by suit, as in "6C" or "13H". */
export function cardsOf(deck: DeckName): string[] {
  const { suits, ranks } = DESIGNS[deck];
  return [...suits].flatMap((suit) => Array.from({ length: ranks }, (_, index) => `${index + 1}${suit}`));
}

/** One card as a self-contained SVG document. */
export function drawCard(drawings: Drawings, deck: DeckName, card: string): string {
  if (!cardsOf(deck).includes(card)) throw new Error(`The ${deck} deck has no card "${card}"`);
  return face(DESIGNS[deck].draw(drawings, parseInt(card), card.slice(-1)));
}
