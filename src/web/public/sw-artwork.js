/* global registration, ARTWORKS */
// Part of the service worker. Of the ways to draw the 40 cards, it fetches only the one that the page
// says is chosen. It remembers which, since an update may be installed with no page there to say.

const ARTWORK_CACHE = `artwork-${registration.scope}`;
const CHOICE = "chosen-artwork";

async function keepArtwork(artwork) {
  if (!ARTWORKS.has(artwork)) return;
  const cache = await caches.open(ARTWORK_CACHE);
  await cache.put(CHOICE, new Response(artwork));
  const file = ARTWORKS.get(artwork);
  if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
}

async function keepArtworkThroughUpdate() {
  const choice = await (await caches.open(ARTWORK_CACHE)).match(CHOICE);
  // The first release had the usual artwork only, and noted no choice.
  const [usual] = ARTWORKS.keys();
  await keepArtwork(choice ? await choice.text() : usual);
}

async function dropOutdatedArtworks() {
  const cache = await caches.open(ARTWORK_CACHE);
  const current = [CHOICE, ...ARTWORKS.values()];
  for (const request of await cache.keys())
    if (!current.some((file) => request.url.endsWith(file))) await cache.delete(request);
}

addEventListener("message", (event) => {
  // Without the network it is fetched at the next visit.
  if (event.data?.type === "KEEP_ARTWORK") event.waitUntil(keepArtwork(event.data.artwork).catch(() => {}));
});
addEventListener("install", (event) => registration.active && event.waitUntil(keepArtworkThroughUpdate()));
addEventListener("activate", (event) => event.waitUntil(dropOutdatedArtworks()));
