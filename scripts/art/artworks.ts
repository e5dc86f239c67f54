import { cardsOf, type Deck, FRENCH, NEAPOLITAN } from "../../src/cards/card.ts";
import type { Language } from "../../src/cards/language.ts";
import type { Drawings } from "./drawings.ts";
import { face } from "./face.ts";
import { frenchCard } from "./french.ts";

/** One way to draw a deck: the same 40 cards have a Neapolitan artwork and a Piacentine one. */
interface Artwork {
  deck: Deck;
  names: Record<Language, string>;
  back: string;
  draw(drawings: Drawings, rank: number, suit: string): string;
}

const italian = (folder: string, names: Artwork["names"]): Artwork => ({
  deck: NEAPOLITAN,
  names,
  back: `${folder}/back.svg`,
  draw: (drawings, rank, suit) => drawings.markup(`${folder}/${rank}${suit}.svg`),
});

/** The one list of artworks. A deck's first is its usual one. */
export const ARTWORKS = {
  neapolitan: italian("neapolitan", { it: "Napoletane", en: "Neapolitan" }),
  piacentine: italian("piacentine", { it: "Piacentine", en: "Piacentine" }),
  french: {
    deck: FRENCH,
    names: { it: "Francesi", en: "French" },
    back: "neapolitan/back.svg",
    draw: frenchCard,
  },
} satisfies Record<string, Artwork>;

export type ArtworkName = keyof typeof ARTWORKS;

export const ARTWORK_NAMES = Object.keys(ARTWORKS) as ArtworkName[];

/** The player chooses one of these, and the offline copy holds that one only. */
export const OPTIONAL_ARTWORKS = ARTWORK_NAMES.filter((name) => ARTWORKS[name].deck === NEAPOLITAN);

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
