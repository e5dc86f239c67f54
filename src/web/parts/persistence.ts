import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { recordsOf } from "../../engine/history.ts";
import type { AppState } from "../state/app.ts";
import { tryLocalStorage } from "../store/local-storage.ts";

// A browser may delete a site's data, unless it has promised to keep it or the game is installed.

const WARNED = "rimpiattino:warned";
const RESULTS_WORTH_A_WARNING = 3;

export interface Persistence {
  readonly isInstalled: ReadonlySignal<boolean>;
  /** Where the browser lets a page offer it. */
  readonly install: ReadonlySignal<(() => unknown) | null>;
}

/** Safari 15.2 to 16 says yes, and still deletes the data after a week. `estimate` came with Safari 17, which keeps its word. */
const askToPersist = async (): Promise<boolean> =>
  !!(await navigator.storage?.persist?.()) && "estimate" in navigator.storage;

export function watchPersistence(app: AppState, warn: () => Promise<void>): Persistence {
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

  let isPromised: Promise<boolean> | undefined;
  const needsWarning = (): boolean =>
    !isInstalled.peek() && tryLocalStorage(globalThis, (local) => local.getItem(WARNED)) === null;

  async function warnOfRisk(): Promise<void> {
    if ((await isPromised) || !needsWarning()) return;
    if (recordsOf(app.store.loadHistory()).length < RESULTS_WORTH_A_WARNING) return;
    await warn();
    tryLocalStorage(globalThis, (local) => local.setItem(WARNED, "1"));
  }

  effect(() => {
    // Firefox puts the question to the player, so it waits until there is something to keep.
    if (app.play.session.value.tryId === null) return;
    isPromised ??= askToPersist().catch(() => false);
    // A notice moves the cards, so it waits for the end of a game.
    if (app.play.outcome.value !== "playing") warnOfRisk().catch(() => {});
  });

  return { isInstalled, install };
}
