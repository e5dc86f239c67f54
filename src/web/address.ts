import { effect } from "@preact/signals";
import { printLink } from "../engine/link.ts";
import { isEmbedded } from "./parts/embedding.ts";
import type { Table } from "./state/table.ts";

const IN_DIALOG = "dialog";

/**
 * From now on the address names the table on screen. A dialog has an entry of its own, so that Back closes it,
 * but not in a frame, whose entries would be those of the page around it.
 */
export function followInAddress({ setup, linkLanguage, dialog, closeDialog }: Table): void {
  let isGoingBack = false;

  function sync(): void {
    const address = printLink(setup.value) + (linkLanguage.value ? `&lang=${linkLanguage.value}` : "");
    const wantsEntry = dialog.value !== null && !isEmbedded();
    if (isGoingBack) return;
    try {
      if (address !== location.search) history.replaceState(history.state, "", address);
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
  effect(sync);
  addEventListener("popstate", () => {
    if (!isGoingBack) closeDialog();
    isGoingBack = false;
    sync();
  });
}
