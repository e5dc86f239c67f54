import { effect, signal } from "@preact/signals";
import { printLink } from "../../play/link.ts";
import { linkLanguage } from "./settings.ts";
import { setup } from "./table.ts";

export type DialogName =
  | "menu"
  | "games"
  | "daily"
  | "unfinished"
  | "ownDeal"
  | "fill"
  | "map"
  | "rules"
  | "odds"
  | "statistics"
  | "settings"
  | "data";

/** An open dialog has a history entry of its own, so that a phone's Back closes it. */
export const dialog = signal<DialogName | null>(null);

const IN_DIALOG = "dialog";
let isGoingBack = false;

function syncHistory(): void {
  const address = printLink(setup.value) + (linkLanguage.value ? `&lang=${linkLanguage.value}` : "");
  const wantsEntry = dialog.value !== null;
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

/** From now on the address names the table on screen. */
export function startAddressing(): void {
  // After a reload with a dialog open, the entry is an ordinary one.
  history.replaceState(null, "");
  effect(syncHistory);
  addEventListener("popstate", () => {
    if (!isGoingBack) dialog.value = null;
    isGoingBack = false;
    syncHistory();
  });
}

export function openDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = null;
}
