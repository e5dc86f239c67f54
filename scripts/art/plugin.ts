import type { Plugin } from "vite";
import { ARTWORK_NAMES, moduleOf } from "./artworks.ts";
import { Drawings } from "./drawings.ts";

/** Provides a module for each artwork, such as `virtual:deck/piacentine`. */
export function cardArt(): Plugin {
  const artworks = new Map(ARTWORK_NAMES.map((artwork) => [`\0virtual:deck/${artwork}`, artwork]));
  return {
    name: "card-art",
    resolveId: (id) => (artworks.has(`\0${id}`) ? `\0${id}` : undefined),
    load(id) {
      const artwork = artworks.get(id);
      if (!artwork) return;
      return moduleOf(new Drawings({ onRead: (path) => this.addWatchFile(path) }), artwork);
    },
  };
}
