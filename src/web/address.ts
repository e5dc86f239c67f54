import { computed, effect } from "@preact/signals";
import { printLink } from "../engine/link.ts";
import type { Page } from "./parts/context.ts";
import { isEmbedded } from "./parts/embedding.ts";

const IN_DIALOG = "dialog";

/**
 * From now on the address names the table on screen. A dialog has an entry of its own, so that Back closes it,
 * but not in a frame, whose entries would be those of the page around it.
 */
export function followInAddress({ table, afterPaint }: Page): void {
  const { setup, linkLanguage, dialog, closeDialog } = table;
  const address = computed(
    () => printLink(setup.value) + (linkLanguage.value ? `&lang=${linkLanguage.value}` : ""),
  );
  let isGoingBack = false;

  function sync(): void {
    const wantsEntry = dialog.value !== null && !isEmbedded();
    if (isGoingBack) return;
    try {
      if (address.peek() !== location.search) history.replaceState(history.state, "", address.peek());
      if (wantsEntry && history.state !== IN_DIALOG) history.pushState(IN_DIALOG, "");
    } catch {
      // Safari limits how often a page may do this. The next change catches up.
    }
    if (!wantsEntry && history.state === IN_DIALOG) {
      isGoingBack = true;
      history.back();
    }
  }

  // After a reload with a dialog open, the entry is an ordinary one.
  history.replaceState(null, "");
  // At once for a dialog, which Back may close in the next instant.
  effect(sync);
  address.subscribe(() => afterPaint(sync));
  addEventListener("popstate", () => {
    if (!isGoingBack) closeDialog();
    isGoingBack = false;
    sync();
  });
}
