import type { Plugin } from "vite";
import { OPTIONAL_ARTWORKS } from "./artworks.ts";

export const ARTWORK_LIST = "sw-artwork-list.js";

/** Tells the service worker which file holds each artwork that the player can choose. */
export function artworkList(): Plugin {
  return {
    name: "artwork-list",
    generateBundle(_, bundle) {
      const files = OPTIONAL_ARTWORKS.map((artwork) => [
        artwork,
        Object.keys(bundle).find((file) => file.startsWith(`assets/${artwork}-`)) ??
          this.error(`The build has no file for the ${artwork} artwork.`),
      ]);
      const source = `const ARTWORKS = new Map(${JSON.stringify(files)});\n`;
      this.emitFile({ type: "asset", fileName: ARTWORK_LIST, source });
    },
  };
}
