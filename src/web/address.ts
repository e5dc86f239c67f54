import { computed, effect } from "@preact/signals";
import { printLink } from "../engine/link.ts";
import { isEmbedded } from "./parts/embedding.ts";
import { isKeyboardInUse } from "./parts/keyboard-use.ts";
import type { AppState } from "./state/app.ts";
import { prepared } from "./state/dialogs.ts";

const IN_DIALOG = "dialog";

/** A challenge starts with a figure. Any long text counts too, so that one with an altered start is reported. */
const CHALLENGE = /^#(\d|.{16})/;

const loadChallenges = () => import("./challenge/receive.ts");

/** Fetches their code beside the game's, so that a challenge does not wait for one after the other. */
export function preloadChallenge(): void {
  if (CHALLENGE.test(location.hash)) loadChallenges().catch(() => {});
}

/** Takes a challenge out of the address. If its code does not load, it stays there for a reload. */
export async function takeChallenge(app: AppState): Promise<void> {
  const { search, hash } = location;
  if (!CHALLENGE.test(hash)) return;
  try {
    const { default: receiveChallenge } = await prepared(loadChallenges(), app);
    history.replaceState(history.state, "", location.pathname + location.search);
    await receiveChallenge(app, search, hash);
  } catch (error) {
    await app.notices.report(error);
  }
}

/**
 * From now on the address names the table on screen. A dialog or the viewer has an entry of its own, so that Back closes it,
 * but not in a frame, whose entries would be those of the page around it.
 */
export function followInAddress({ play, i18n, dialogs, viewer }: AppState): void {
  const address = computed(
    () => printLink(play.setup.value) + (i18n.linkLanguage.value ? `&lang=${i18n.linkLanguage.value}` : ""),
  );
  let isGoingBack = false;

  function sync(): void {
    const wanted = address.value;
    const wantsEntry = !!(dialogs.current.value ?? viewer.current.value) && !isEmbedded();
    if (isGoingBack) return;
    try {
      if (wanted !== location.search) history.replaceState(history.state, "", wanted);
      // A keyboard has Esc. And while Chromium goes back, it does not tell a screen reader where the focus went.
      if (wantsEntry && !isKeyboardInUse() && history.state !== IN_DIALOG) history.pushState(IN_DIALOG, "");
    } catch {
      // Safari limits how often a page may do this. The next change catches up.
    }
    if (!wantsEntry && history.state === IN_DIALOG) {
      isGoingBack = true;
      history.back();
    }
  }

  // After a reload with a dialog open, the entry is an ordinary one.
  if (history.state === IN_DIALOG) history.replaceState(null, "");
  effect(sync);
  addEventListener("popstate", () => {
    if (!isGoingBack) (dialogs.current.peek() || !viewer.current.peek() ? dialogs : viewer).close();
    isGoingBack = false;
    sync();
  });
}
