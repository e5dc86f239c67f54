import { type ReadonlySignal, signal } from "@preact/signals";
import neapolitanBack from "../../../art/neapolitan/back.svg";
import { type Card, cardsOf, type Deck, type Suit, suitOf } from "../../cards/card.ts";
import type { Settings } from "../../engine/settings.ts";
import { createThumbnails, type ThumbnailSize } from "./thumbnails.ts";

/** One way to draw a deck. The deck says which cards there are; the artwork, how they look. */
export interface Artwork {
  readonly id: string;
  readonly draws: Deck["name"];
  /** The address of its back. */
  readonly back: string;
  /** A whole SVG document for each card. */
  faces(): Promise<{ default: Record<string, string> }>;
}

/** A deck's first artwork is its usual one. */
export const ARTWORKS: readonly Artwork[] = [
  {
    id: "neapolitan",
    draws: "neapolitan",
    back: neapolitanBack,
    faces: () => import("virtual:deck/neapolitan"),
  },
  { id: "french", draws: "french", back: neapolitanBack, faces: () => import("virtual:deck/french") },
];

const [BLACK, RED, GREEN, BLUE] = ["#221c19", "#c3211f", "#17683a", "#1f4fae"];

export function inkOf(deck: Deck, suit: Suit, fourColours: boolean): string {
  if (deck.name === "neapolitan") return BLACK;
  if (suit === "C") return fourColours ? GREEN : BLACK;
  if (suit === "D") return fourColours ? BLUE : RED;
  return suit === "H" ? RED : BLACK;
}

export type Art = ReturnType<typeof createArt>;

/** The drawings of the cards, which load after the table. */
export function createArt(settings: ReadonlySignal<Settings>) {
  const faces = signal<Partial<Record<string, Record<string, string>>>>({});
  const requested = new Set<Artwork>();
  const urls = new Map<string, string>();
  const thumbnails = createThumbnails();

  const artworkOf = (deck: Deck): Artwork => ARTWORKS.find(({ draws }) => draws === deck.name)!;

  function request(artwork: Artwork): void {
    if (requested.has(artwork)) return;
    requested.add(artwork);
    artwork.faces().then(
      (module) => (faces.value = { ...faces.value, [artwork.id]: module.default }),
      // The plain faces stay, and the game is whole without the drawings.
      () => {},
    );
  }

  /** The address of a card's drawing, or null until its artwork has arrived. The first call sends for that. */
  function drawingOf(deck: Deck, card: Card): string | null {
    const artwork = artworkOf(deck);
    request(artwork);
    const svg = faces.value[artwork.id]?.[card];
    if (!svg) return null;
    const ink = inkOf(deck, suitOf(card), settings.value.fourColours);
    const key = artwork.id + card + ink;
    if (!urls.has(key)) {
      const inked = svg.replace("<svg ", `<svg color="${ink}" `);
      urls.set(key, URL.createObjectURL(new Blob([inked], { type: "image/svg+xml" })));
    }
    return urls.get(key)!;
  }

  return {
    artworkOf,
    drawingOf,
    thumbnailOf: thumbnails.thumbnailOf,
    /** Face-down cards are made ready too, so that turning one does not wait for its drawing. */
    paintAhead: (deck: Deck, size: ThumbnailSize): void =>
      thumbnails.paintAhead(
        cardsOf(deck).flatMap((card) => drawingOf(deck, card) ?? []),
        size,
      ),
  };
}
