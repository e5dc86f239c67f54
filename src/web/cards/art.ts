import { signal } from "@preact/signals";
import { type Card, type Deck, type Suit, suitOf } from "../../cards/card.ts";

export { default as BACK } from "../../../art/neapolitan/back.svg";

const SOURCES = {
  neapolitan: () => import("virtual:deck/neapolitan"),
  french: () => import("virtual:deck/french"),
};

const faces = signal<Partial<Record<Deck["name"], Record<string, string>>>>({});
const requested = new Set<Deck["name"]>();
const urls = new Map<string, string>();

const [BLACK, RED, GREEN, BLUE] = ["#221c19", "#c3211f", "#17683a", "#1f4fae"];

export function inkOf(deck: Deck, suit: Suit, fourColours: boolean): string {
  if (deck.name === "neapolitan") return BLACK;
  if (suit === "C") return fourColours ? GREEN : BLACK;
  if (suit === "D") return fourColours ? BLUE : RED;
  return suit === "H" ? RED : BLACK;
}

function request({ name }: Deck): void {
  if (requested.has(name)) return;
  requested.add(name);
  SOURCES[name]().then(
    (module) => (faces.value = { ...faces.value, [name]: module.default }),
    // The plain faces stay, and the game is whole without the drawings.
    () => {},
  );
}

/** The address of a card's drawing, or null until its deck has arrived. The first call sends for the deck. */
export function drawingOf(deck: Deck, card: Card, fourColours: boolean): string | null {
  request(deck);
  const svg = faces.value[deck.name]?.[card];
  if (!svg) return null;
  const ink = inkOf(deck, suitOf(card), fourColours);
  const key = deck.name + card + ink;
  if (!urls.has(key)) {
    const inked = svg.replace("<svg ", `<svg color="${ink}" `);
    urls.set(key, URL.createObjectURL(new Blob([inked], { type: "image/svg+xml" })));
  }
  return urls.get(key)!;
}
