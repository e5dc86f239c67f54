import type { Plugin, ResolvedConfig, Rolldown } from "vite";
import { type ArtworkName, drawCard } from "../art/artworks.ts";
import { Drawings } from "../art/drawings.ts";
import { type Hosting, notFoundDocument, readingDocument, tableDocument } from "./document.ts";
import { createStyleHoister } from "./markup.ts";
import { loadPrerenderer } from "./prerender.ts";
import { addressOf, filesForCrawlers } from "./search.ts";

async function emitPages(
  bundler: Rolldown.PluginContext,
  bundle: Rolldown.OutputBundle,
  config: ResolvedConfig,
  hosting: Hosting,
): Promise<void> {
  const { render, styles, assets } = await loadPrerenderer(config);
  const emit = (fileName: string, source: string | Uint8Array): string =>
    bundler.emitFile({ type: "asset", fileName, source });
  const emitHashed = (name: string, source: string | Uint8Array): string =>
    bundler.getFileName(bundler.emitFile({ type: "asset", name, source }));

  const drawings = new Drawings();
  const { home, tables, reading, notFound } = await render((artwork, card, ink) => {
    const svg = drawCard(drawings, artwork as ArtworkName, card).replace("<svg ", `<svg color="${ink}" `);
    return `/${emitHashed(`card-${card}.svg`, svg)}`;
  });
  const { hoist, rules } = createStyleHoister();
  const hoisted = reading.map((page) => ({ ...page, body: hoist(page.body) }));
  const stylesheet = emitHashed("pages.css", styles + rules());
  // A file's name holds a hash of its content, so the game and the pages share those that both use.
  for (const { fileName, source } of assets) if (!(fileName in bundle)) emit(fileName, source);

  const index = bundle["index.html"] as Rolldown.OutputAsset;
  const shell = String(index.source);
  index.source = tableDocument(shell, home, stylesheet, hosting);
  for (const page of tables)
    emit(`${addressOf(page)}index.html`, tableDocument(shell, page, stylesheet, hosting));
  for (const page of hoisted)
    emit(`${addressOf(page)}index.html`, readingDocument(page, stylesheet, hosting));
  emit("404.html", notFoundDocument(notFound, stylesheet, hosting));
  for (const [name, text] of Object.entries(filesForCrawlers([home, ...tables, ...reading], hosting.site)))
    emit(name, text);
}

/** Makes the site's pages: a table for each game in each language, from `index.html`, and the pages to read. */
export function sitePages(hosting: Hosting): Plugin {
  let config: ResolvedConfig;
  return {
    name: "site-pages",
    apply: "build",
    configResolved: (resolved) => void (config = resolved),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        return emitPages(this, bundle, config, hosting);
      },
    },
  };
}
