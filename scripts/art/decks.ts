import { cardsOf, type Deck, FRENCH, NEAPOLITAN } from "../../src/cards/card.ts";
import type { Drawings } from "./drawings.ts";
import { face } from "./face.ts";
import { frenchCard } from "./french.ts";

interface Design {
  deck: Deck;
  draw(drawings: Drawings, rank: number, suit: string): string;
}

export type DeckName = Deck["name"];

const DESIGNS: Record<DeckName, Design> = {
  neapolitan: {
    deck: NEAPOLITAN,
    draw: (drawings, rank, suit) => drawings.markup(`neapolitan/${rank}${suit}.svg`),
  },
  french: { deck: FRENCH, draw: frenchCard },
};

export const DECK_NAMES = Object.keys(DESIGNS) as DeckName[];

export const cardsIn = (deck: DeckName): string[] => cardsOf(DESIGNS[deck].deck);

/** One card as a self-contained SVG document. */
export function drawCard(drawings: Drawings, deck: DeckName, card: string): string {
  if (!cardsIn(deck).includes(card)) throw new Error(`The ${deck} deck has no card "${card}"`);
  return face(DESIGNS[deck].draw(drawings, parseInt(card), card.slice(-1)));
}
