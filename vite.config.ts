import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { OPTIONAL_ARTWORKS } from "./scripts/art/artworks.ts";
import { ARTWORK_LIST, artworkList } from "./scripts/art/offline.ts";
import { cardArt } from "./scripts/art/plugin.ts";
import { LICENCES, otherLicences } from "./scripts/licences.ts";
import { pagesToRead } from "./scripts/pages/plugin.ts";
import { readSiteUrl } from "./scripts/pages/search.ts";

const CLOTH = "#14432f";

/** The site cannot know its own full address. */
const SITE = readSiteUrl(process.env.SITE_URL);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "worker-src 'self'",
  // Safari before 15.5 knows no `worker-src`, and asks this of workers.
  "child-src 'self'",
  "manifest-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, since a static host may offer no headers. Hot reload could not run under the policy. */
function publishedHead(): Plugin {
  // Some chat apps show a preview only from a full address.
  const site = SITE ?? "./";
  return {
    name: "published-head",
    apply: "build",
    transformIndexHtml: () => [
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
        injectTo: "head-prepend",
      },
      { tag: "meta", attrs: { property: "og:image", content: `${site}preview.jpg` }, injectTo: "head" },
    ],
  };
}

export default defineConfig({
  root: "src/web",
  base: "./",
  build: {
    outDir: "../../dist/site",
    target: browserslistToEsbuild(),
    emptyOutDir: true,
    license: { fileName: LICENCES },
    // The decks are large, and load after the table.
    chunkSizeWarningLimit: 1000,
  },
  plugins: [
    cardArt(),
    artworkList(),
    publishedHead(),
    pagesToRead({ site: SITE, policy: POLICY, themeColour: CLOTH }),
    otherLicences(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Rimpiattino",
        short_name: "Rimpiattino",
        description: "Il solitario dei quattro re, con le carte napoletane.",
        lang: "it",
        display: "standalone",
        theme_color: CLOTH,
        background_color: CLOTH,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        globIgnores: OPTIONAL_ARTWORKS.map((artwork) => `assets/${artwork}-*.js`),
        // Every link is the one page with another query, in which even a name may be empty.
        ignoreURLParametersMatching: [/^/],
        importScripts: ["sw-assets.js", ARTWORK_LIST, "sw-artwork.js"],
        // It would also delete the offline copy of every other site under our path.
        cleanupOutdatedCaches: false,
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
