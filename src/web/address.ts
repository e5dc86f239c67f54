import { computed, effect, type Signal, signal } from "@preact/signals";
import { addressOf, type LinkParts } from "../engine/address.ts";
import { printLink } from "../engine/link.ts";
import { isEmbedded } from "./parts/embedding.ts";
import { isKeyboardInUse } from "./parts/keyboard-use.ts";
import type { AppState } from "./state/app.ts";

// The page's `<base>` is the site's root, so its relative addresses hold however the path changes.

const IN_DIALOG = "dialog";

/** Gives the address to show in place of the table's own, for as long as it gives one. It may read signals. */
export type Pin = () => string | false;

/** A challenge starts with a figure. Any long text counts too, so that one with an altered start is reported. */
export const hasChallenge = ({ fragment }: LinkParts): boolean => /^#(\d|.{16})/.test(fragment);

export interface AddressBar {
  readonly pin: Signal<Pin | null>;
  /** From now on the address names the table on screen. `onLink` hears of a link that is opened with no reload. */
  follow(onLink: (address: string) => void): void;
}

/**
 * A dialog or the viewer has a history entry of its own, so that Back closes it, but not in a frame, whose entries
 * would be those of the page around it.
 */
export function createAddressBar({ games, play, i18n, dialogs, viewer }: AppState): AddressBar {
  // In full, so that no browser can work it out again from a later path.
  document.querySelector("base")!.href = document.baseURI;
  const pin = signal<Pin | null>(null);
  const address = computed(() => {
    const wanted = pin.value?.() || addressOf(printLink(play.setup.value), games, i18n.wantedLanguage.value);
    return new URL(wanted, document.baseURI).href;
  });
  /** The address of the history entry under a dialog's. */
  let beneath: string | undefined;
  let isGoingBack = false;

  function sync(): void {
    const wanted = address.value;
    const wantsEntry = !!(dialogs.current.value ?? viewer.current.value) && !isEmbedded();
    if (isGoingBack) return;
    // A browser's own Share may send this in place of the address.
    document.querySelector("[property='og:url']")?.setAttribute("content", wanted);
    try {
      if (wanted !== location.href) history.replaceState(history.state, "", wanted);
      // A keyboard has Esc. And while Chromium goes back, it does not tell a screen reader where the focus went.
      if (wantsEntry && !isKeyboardInUse() && history.state !== IN_DIALOG) {
        history.pushState(IN_DIALOG, "");
        beneath = wanted;
      }
    } catch {
      // Safari limits how often a page may do this. The next change catches up.
    }
    if (!wantsEntry && history.state === IN_DIALOG) {
      isGoingBack = true;
      history.back();
    }
  }

  function follow(onLink: (address: string) => void): void {
    // After a reload with a dialog open, the entry is an ordinary one.
    if (history.state === IN_DIALOG) history.replaceState(null, "");
    effect(sync);
    let hasLeftDialog = false;
    addEventListener("popstate", () => {
      hasLeftDialog = location.href === beneath;
      beneath = undefined;
      if (!isGoingBack) (dialogs.current.peek() || !viewer.current.peek() ? dialogs : viewer).close();
      isGoingBack = false;
      sync();
    });
    // Leaving a dialog changes the `#` too, if a link was pasted into it.
    addEventListener("hashchange", ({ newURL }) => hasLeftDialog || onLink(newURL));
  }

  return { pin, follow };
}
