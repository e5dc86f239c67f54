import type { Plugin, ResolvedConfig, Rolldown } from "vite";
import type { Rendered } from "../../src/web/pages/render.tsx";
import { type ArtworkName, drawCard } from "../art/artworks.ts";
import { Drawings } from "../art/drawings.ts";
import { documentOf, type Hosting } from "./document.ts";
import { createStyleHoister, seenFrom } from "./markup.ts";
import { loadPrerenderer } from "./prerender.ts";
import { addressOf, sitemap, tagsOfTable } from "./search.ts";

/** Emits the pages and all that they need. Gives what the table's own HTML takes from them. */
async function emitPages(bundler: Rolldown.PluginContext, config: ResolvedConfig, hosting: Hosting) {
  const { render, styles, assets } = await loadPrerenderer(config);
  const emit = (fileName: string, source: string | Uint8Array): string =>
    bundler.emitFile({ type: "asset", fileName, source });
  const emitHashed = (name: string, source: string | Uint8Array): string =>
    bundler.getFileName(bundler.emitFile({ type: "asset", name, source }));

  const drawings = new Drawings();
  const { pages, welcome } = await render((artwork, card, ink) => {
    const svg = drawCard(drawings, artwork as ArtworkName, card).replace("<svg ", `<svg color="${ink}" `);
    return `/${emitHashed(`card-${card}.svg`, svg)}`;
  });
  const { hoist, rules } = createStyleHoister();
  const hoisted = pages.map((page) => ({ ...page, body: hoist(page.body) }));
  const stylesheet = emitHashed("pages.css", styles + rules());
  for (const page of hoisted) emit(`${addressOf(page)}index.html`, documentOf(page, stylesheet, hosting));
  if (hosting.site) emit("sitemap.xml", sitemap(hosting.site, pages));
  return { welcome, stylesheet, assets };
}

/** Adds the pages to read to the site, and says in the table's own HTML what the game is. */
export function pagesToRead(hosting: Hosting): Plugin {
  let config: ResolvedConfig;
  let emitted: { welcome: Rendered["welcome"]; stylesheet: string };
  return {
    name: "pages-to-read",
    apply: "build",
    configResolved: (resolved) => void (config = resolved),
    async generateBundle(_, bundle) {
      const { assets, ...forTable } = await emitPages(this, config, hosting);
      // A file's name holds a hash of its content, so the game and the pages share those that both use.
      for (const { fileName, source } of assets)
        if (!(fileName in bundle)) this.emitFile({ type: "asset", fileName, source });
      emitted = forTable;
    },
    transformIndexHtml: () => [
      ...(hosting.site ? tagsOfTable(hosting.site, emitted.welcome) : []).map((tag) => ({
        ...tag,
        injectTo: "head" as const,
      })),
      {
        tag: "noscript",
        injectTo: "body",
        children: seenFrom(
          "",
          `<link rel="stylesheet" href="/${emitted.stylesheet}"><div class="reading welcome"><main>${emitted.welcome.body}</main></div>`,
        ),
      },
    ],
  };
}
