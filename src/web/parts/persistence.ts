import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { AppState } from "../state/app.ts";

// A browser may delete a site's data, unless it has promised to keep it or the game is installed.

export interface Persistence {
  readonly isInstalled: ReadonlySignal<boolean>;
  readonly isAtRisk: ReadonlySignal<boolean>;
  /** Where the browser lets a page offer it. */
  readonly install: ReadonlySignal<(() => unknown) | null>;
}

export function watchPersistence(app: AppState): Persistence {
  const isInstalled = signal(matchMedia("(display-mode: standalone)").matches);
  const install = signal<(() => unknown) | null>(null);
  addEventListener("appinstalled", () => (isInstalled.value = true));
  addEventListener("beforeinstallprompt", (offer) => {
    install.value = () => {
      // An offer can be taken up once.
      install.value = null;
      return (offer as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });

  const isPromised = signal(false);
  /** Safari 15.2 to 16 says yes, and still deletes the data after a week. `estimate` came with Safari 17, which keeps its word. */
  function heed(answer?: Promise<boolean>): void {
    answer?.then((yes) => (isPromised.value = yes && "estimate" in navigator.storage)).catch(() => {});
  }

  heed(navigator.storage?.persisted?.());
  let hasAsked = false;
  effect(() => {
    // Firefox puts the question to the player, so it waits until there is something to keep.
    if (hasAsked || app.play.session.value.tryId === null) return;
    hasAsked = true;
    heed(navigator.storage?.persist?.());
  });

  return { isInstalled, isAtRisk: computed(() => !isInstalled.value && !isPromised.value), install };
}
