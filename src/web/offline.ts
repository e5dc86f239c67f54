import type { Table } from "./state/table.ts";
import type { BrowserStore } from "./store/open.ts";

// A new version waits until it is in nobody's way: until the page is out of sight, or has come into
// sight and not been touched yet. Every move is stored, so the reload that follows loses nothing.

/** Keeps the offline copy from competing with the first move, and lets a closing page go without switching. */
const DELAY = 1000;

export function workOffline({ dialog, autoplay }: Table, { isAllStored }: BrowserStore): void {
  const { serviceWorker } = navigator;
  let registration: ServiceWorkerRegistration | undefined;
  let hasController = serviceWorker.controller !== null;
  let isOutdated = false;
  let isTouched = false;

  function switchIfIdle(): void {
    if ((isTouched && !document.hidden) || !isAllStored() || dialog.peek() || autoplay.script.peek()) return;
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
  }

  async function register(): Promise<void> {
    registration = await serviceWorker.register("./sw.js");
    switchIfIdle();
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
  setTimeout(() => register().catch(() => {}), DELAY);
}
