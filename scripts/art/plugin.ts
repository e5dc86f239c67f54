import type { Plugin } from "vite";
import { ARTWORK_NAMES, type ArtworkName, drawCard, moduleOf } from "./artworks.ts";
import { Drawings } from "./drawings.ts";

const MODULE = new RegExp(`^\0virtual:(?:deck|card)/(${ARTWORK_NAMES.join("|")})(?:/(\\w+))?$`);

/** Provides a module for each artwork and each card: `virtual:deck/piacentine`, `virtual:card/piacentine/1D`. */
export function cardArt(): Plugin {
  return {
    name: "card-art",
    resolveId: (id) => (MODULE.test(`\0${id}`) ? `\0${id}` : undefined),
    load(id) {
      const [, artwork, card] = (MODULE.exec(id) ?? []) as [string?, ArtworkName?, string?];
      if (!artwork) return;
      const drawings = new Drawings({ onRead: (path) => this.addWatchFile(path) });
      if (!card) return moduleOf(drawings, artwork);
      const svg = encodeURIComponent(drawCard(drawings, artwork, card));
      return `export default ${JSON.stringify(`data:image/svg+xml,${svg}`)};`;
    },
  };
}
