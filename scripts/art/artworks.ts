import { cardsOf, type Deck, FRENCH, NEAPOLITAN } from "../../src/cards/card.ts";
import type { Drawings } from "./drawings.ts";
import { face } from "./face.ts";
import { frenchCard } from "./french.ts";

/** One way to draw a deck: the same 40 cards have a Neapolitan artwork and a Piacentine one. */
interface Artwork {
  deck: Deck;
  back: string;
  draw(drawings: Drawings, rank: number, suit: string): string;
}

const italian = (folder: string): Artwork => ({
  deck: NEAPOLITAN,
  back: `${folder}/back.svg`,
  draw: (drawings, rank, suit) => drawings.markup(`${folder}/${rank}${suit}.svg`),
});

const ARTWORKS = {
  neapolitan: italian("neapolitan"),
  piacentine: italian("piacentine"),
  french: { deck: FRENCH, back: "neapolitan/back.svg", draw: frenchCard },
} satisfies Record<string, Artwork>;

export type ArtworkName = keyof typeof ARTWORKS;

export const ARTWORK_NAMES = Object.keys(ARTWORKS) as ArtworkName[];

export const cardsIn = (artwork: ArtworkName): string[] => cardsOf(ARTWORKS[artwork].deck);

/** One card as a self-contained SVG document. */
export function drawCard(drawings: Drawings, artwork: ArtworkName, card: string): string {
  if (!cardsIn(artwork).includes(card)) throw new Error(`The ${artwork} artwork has no card "${card}"`);
  return face(ARTWORKS[artwork].draw(drawings, parseInt(card), card.slice(-1)));
}

export function drawBack(drawings: Drawings, artwork: ArtworkName): string {
  return face(drawings.markup(ARTWORKS[artwork].back));
}

/** The source of a module whose default export is each card's SVG document, by card. */
export function moduleOf(drawings: Drawings, artwork: ArtworkName): string {
  const faces = cardsIn(artwork).map((card) => [card, drawCard(drawings, artwork, card)]);
  return `export default ${JSON.stringify(Object.fromEntries(faces))};`;
}
