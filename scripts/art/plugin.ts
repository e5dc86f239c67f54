import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";
import {
  ARTWORK_NAMES,
  type ArtworkName,
  ARTWORKS,
  drawCard,
  moduleOf,
  OPTIONAL_ARTWORKS,
} from "./artworks.ts";
import { Drawings } from "./drawings.ts";

/** The cards that show what an artwork looks like. */
const SAMPLES = ["1D", "10C"];

function listModule(): string {
  const imports = ARTWORK_NAMES.map((id) => {
    const back = normalizePath(fileURLToPath(new URL(`../../art/${ARTWORKS[id].back}`, import.meta.url)));
    return `import ${id}Back from ${JSON.stringify(`${back}?no-inline`)};`;
  });
  const entries = ARTWORK_NAMES.map((id) => {
    const { deck, names } = ARTWORKS[id];
    const facts = JSON.stringify({ id, deck: deck.name, names });
    return `{ ...${facts}, back: ${id}Back, faces: () => import("virtual:deck/${id}") }`;
  });
  return `${imports.join("\n")}\nexport default [${entries.join(", ")}];`;
}

function samplesModule(drawings: Drawings): string {
  const samples = OPTIONAL_ARTWORKS.map((id) => [
    id,
    SAMPLES.map((card) => `data:image/svg+xml,${encodeURIComponent(drawCard(drawings, id, card))}`),
  ]);
  return `export default ${JSON.stringify(Object.fromEntries(samples))};`;
}

/** Provides the modules that `src/kit/cards/artworks.d.ts` declares, and `virtual:deck/NAME` for each artwork. */
export function cardArt(): Plugin {
  return {
    name: "card-art",
    resolveId: (id) => (/^virtual:(artworks$|artwork-samples$|deck\/)/.test(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === "\0virtual:artworks") return listModule();
      const drawings = () => new Drawings({ onRead: (path) => this.addWatchFile(path) });
      if (id === "\0virtual:artwork-samples") return samplesModule(drawings());
      if (id.startsWith("\0virtual:deck/")) return moduleOf(drawings(), id.split("/")[1] as ArtworkName);
    },
  };
}
