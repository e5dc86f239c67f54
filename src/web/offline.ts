import { dialog } from "./state/address.ts";
import { autoplay } from "./state/autoplay.ts";
import { isAllStored } from "./storage/local.ts";

// A new version waits until nobody would notice: until the page is out of sight, or has just opened.
// Every move is stored, so the reload that follows loses nothing.

const canReload = (): boolean => isAllStored() && !dialog.peek() && !autoplay.peek();

export async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let isUntouched = true;
  let isOutdated = false;
  let hasController = serviceWorker.controller !== null;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (isUntouched = false), { once: true });

  const registration = await serviceWorker.register("./sw.js");
  const isFreshStart = registration.waiting !== null;

  function switchIfUnseen(): void {
    if (!canReload() || !(document.hidden || (isFreshStart && isUntouched))) return;
    if (isOutdated) location.reload();
    else registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  }

  serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = hasController;
    hasController = true;
    switchIfUnseen();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) switchIfUnseen();
    else registration.update().catch(() => {});
  });
  switchIfUnseen();
}
