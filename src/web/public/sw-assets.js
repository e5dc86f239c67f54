/* global registration, clients */
// Part of the service worker. A tab may go on with its release after another has taken an update, and
// still load that release's files on demand, which the host no longer has. So they are kept a while.

const ASSETS = new URL("assets/", registration.scope).href;
const PRECACHE = `workbox-precache-v2-${registration.scope}`;
const OUTGOING = `outgoing-${registration.scope}`;

async function keepOutgoingAssets() {
  const precache = await caches.open(PRECACHE);
  const requests = (await precache.keys()).filter(({ url }) => url.startsWith(ASSETS));
  // A tab on its own has the release that is going out, so none needs the ones before.
  if ((await clients.matchAll()).length <= 1) await caches.delete(OUTGOING);
  const outgoing = await caches.open(OUTGOING);
  for (const request of requests) await outgoing.put(request, await precache.match(request));
}

// With no room for the copy, the update still comes.
addEventListener("install", (event) => event.waitUntil(keepOutgoingAssets().catch(() => {})));

// An asset's name holds a hash of its content, so any cache that has it has the right one.
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(ASSETS))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

// This release has met a link that it cannot read, and the host has a later one: see `links/release.ts`.
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && new URL(request.url).searchParams.has("from-host"))
    event.respondWith(fetch(request));
});
