import type { Plugin } from "vite";
import { cardsIn, DECK_NAMES, drawCard } from "./decks.ts";
import { Drawings } from "./drawings.ts";

/** Provides `virtual:deck/neapolitan` and `virtual:deck/french`: each card's SVG document, by card. */
export function cardArt(): Plugin {
  const decks = new Map(DECK_NAMES.map((deck) => [`\0virtual:deck/${deck}`, deck]));
  return {
    name: "card-art",
    resolveId: (id) => (decks.has(`\0${id}`) ? `\0${id}` : undefined),
    load(id) {
      const deck = decks.get(id);
      if (!deck) return;
      const drawings = new Drawings({ onRead: (path) => this.addWatchFile(path) });
      const faces = cardsIn(deck).map((card) => [card, drawCard(drawings, deck, card)]);
      return `export default ${JSON.stringify(Object.fromEntries(faces))};`;
    },
  };
}
