import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { AppState } from "../state/app.ts";
import { locally } from "../store/shelf.ts";

// A browser may delete a site's data, unless it has promised to keep it or the game is installed.

const WARNED = "rimpiattino:warned";
const RESULTS_WORTH_A_WARNING = 3;

export interface Keeping {
  readonly isInstalled: ReadonlySignal<boolean>;
  /** Where the browser lets a page offer it. */
  readonly install: ReadonlySignal<(() => unknown) | null>;
}

export function watchKeeping(app: AppState, warn: () => Promise<void>): Keeping {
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

  let isPromised: Promise<boolean | undefined> | undefined;
  const needsWarning = (): boolean =>
    !isInstalled.peek() && locally((local) => local.getItem(WARNED)) === null;

  async function warnOfRisk(): Promise<void> {
    if ((await isPromised) || !needsWarning()) return;
    if ((await app.store.loadRecords()).length < RESULTS_WORTH_A_WARNING) return;
    await warn();
    locally((local) => local.setItem(WARNED, "1"));
  }

  effect(() => {
    // Firefox puts the question to the player, so it waits until there is something to keep.
    if (app.play.session.value.tryId === null) return;
    isPromised ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
    // A notice moves the cards, so it waits for the end of a game.
    if (app.play.outcome.value !== "playing") warnOfRisk().catch(() => {});
  });

  return { isInstalled, install };
}
