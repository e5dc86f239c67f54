import { computed, effect } from "@preact/signals";
import { NEAPOLITAN } from "../cards/card.ts";
import type { Page } from "./parts/page.tsx";

// A new version waits until it is in nobody's way: until the page is out of sight, or has come into
// sight and not been touched yet. Every move is stored, so the reload that follows loses nothing.

/** Lets a closing page go without switching, and the outgoing worker come to rest: a busy one holds the switch up. */
const DELAY = 1000;

/** Keeps the offline copy from competing with the page's own files. */
const HEAD_START = 1000;

export function workOffline({ app, store, art }: Page): void {
  const { dialogs, autoplay } = app;
  const { isAllStored } = store;
  const { serviceWorker } = navigator;
  let registration: ServiceWorkerRegistration | undefined;
  let hasController = serviceWorker.controller !== null;
  let isOutdated = false;
  let isTouched = false;

  function switchIfIdle(): void {
    if (
      (isTouched && !document.hidden) ||
      !isAllStored() ||
      dialogs.current.peek() ||
      app.viewer.current.peek() ||
      autoplay.script.peek()
    )
      return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
  }

  async function register(): Promise<void> {
    // Otherwise the scripts that the worker imports would come from the HTTP cache, and could be a release behind.
    registration = await serviceWorker.register("./sw.js", { updateViaCache: "none" });
    const artwork = computed(() => art.artworkOf(NEAPOLITAN).id);
    effect(() => {
      const { installing, waiting, active } = registration!;
      for (const worker of [installing, waiting, active])
        worker?.postMessage({ type: "KEEP_ARTWORK", artwork: artwork.value });
    });
    setTimeout(switchIfIdle, DELAY);
  }

  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isTouched = true));
  serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = hasController;
    hasController = true;
    switchIfIdle();
  });
  document.addEventListener("visibilitychange", () => {
    isTouched = false;
    if (document.hidden) return void setTimeout(switchIfIdle, DELAY);
    switchIfIdle();
    registration?.update().catch(() => {});
  });
  // Where service workers are refused, the game still plays online.
  setTimeout(() => register().catch(() => {}), HEAD_START);
}
