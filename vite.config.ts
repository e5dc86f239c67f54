import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { OPTIONAL_ARTWORKS } from "./scripts/art/artworks.ts";
import { ARTWORK_LIST, artworkList } from "./scripts/art/offline.ts";
import { cardArt } from "./scripts/art/plugin.ts";
import { otherLicences } from "./scripts/licences.ts";
import { sitePages } from "./scripts/pages/plugin.ts";
import { readContact, readSiteUrl } from "./scripts/pages/settings.ts";
import { LICENCES } from "./src/web/texts/addresses.ts";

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
  "base-uri 'self'",
  "form-action 'none'",
].join("; ");

/** In the page itself, since a static host may offer no headers. Hot reload could not run under the policy. */
function securityPolicy(): Plugin {
  return {
    name: "security-policy",
    apply: "build",
    transformIndexHtml: () => [
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
        injectTo: "head-prepend",
      },
    ],
  };
}

export default defineConfig({
  root: "src/web",
  base: "./",
  define: { "import.meta.env.SITE_CONTACT": JSON.stringify(readContact(process.env.SITE_CONTACT) ?? "") },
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
    securityPolicy(),
    sitePages({ site: SITE, policy: POLICY, themeColour: CLOTH }),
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
        globPatterns: ["**/*.{html,js,css,svg,woff2,md}"],
        globIgnores: OPTIONAL_ARTWORKS.map((artwork) => `assets/${artwork}-*.js`),
        // A link is a table's page with a query, in which even a name may be empty.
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
