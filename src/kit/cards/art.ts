import { type ReadonlySignal, signal } from "@preact/signals";
import ARTWORKS, { type Artwork } from "virtual:artworks";
import { type Card, type Deck, type Suit, suitOf } from "../../cards/card.ts";
import type { Settings } from "../../engine/settings.ts";
import { createThumbnails } from "./thumbnails.ts";

export const artworksOf = (deck: Deck): Artwork[] => ARTWORKS.filter((artwork) => artwork.deck === deck.name);

const [BLACK, RED, GREEN, BLUE] = ["#221c19", "#c3211f", "#17683a", "#1f4fae"];

export function inkOf(deck: Deck, suit: Suit, fourColours: boolean): string {
  if (deck.name === "neapolitan") return BLACK;
  if (suit === "C") return fourColours ? GREEN : BLACK;
  if (suit === "D") return fourColours ? BLUE : RED;
  return suit === "H" ? RED : BLACK;
}

const inked = (svg: string, ink: string): string => svg.replace("<svg ", `<svg color="${ink}" `);

export type Art = ReturnType<typeof createArt>;

/** The drawings of the cards, which load after the table. */
export function createArt(settings: ReadonlySignal<Settings>) {
  const faces = signal<Partial<Record<string, Record<string, string>>>>({});
  const unreachable = signal<readonly string[]>([]);
  const requested = new Set<Artwork>();
  const urls = new Map<string, string>();
  const sources = new Map<string, string>();

  const artworkOf = (deck: Deck): Artwork =>
    artworksOf(deck).find(({ id }) => id === settings.value.artwork) ?? artworksOf(deck)[0];

  function request(artwork: Artwork): void {
    if (requested.has(artwork)) return;
    requested.add(artwork);
    artwork.faces().then(
      (module) => (faces.value = { ...faces.value, [artwork.id]: module.default }),
      // The plain faces stay, and the game is whole without the drawings.
      () => (unreachable.value = [...unreachable.value, artwork.id]),
    );
  }

  /** The address of a card's drawing, or null until its artwork has arrived. The first call sends for that. */
  function drawingOf(deck: Deck, card: Card): string | null {
    const chosen = artworkOf(deck);
    request(chosen);
    // After a change of artwork, the one before stands in for it meanwhile.
    const artwork = [chosen, ...artworksOf(deck)].find(({ id }) => faces.value[id]);
    if (!artwork) return null;
    const ink = inkOf(deck, suitOf(card), settings.value.fourColours);
    const key = artwork.id + card + ink;
    if (!urls.has(key)) {
      const svg = inked(faces.value[artwork.id]![card], ink);
      urls.set(key, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
      sources.set(urls.get(key)!, svg);
    }
    return urls.get(key)!;
  }

  return {
    artworkOf,
    drawingOf,
    /** The ids of the artworks that could not be fetched. A browser tries again only after a reload. */
    unreachable,
    thumbnailOf: createThumbnails(async (url) => sources.get(url) ?? (await fetch(url)).text()),
  };
}
