import { effect } from "@preact/signals";
import { render } from "preact";
import "./styles.css";
import { App } from "./app.tsx";
import { workOffline } from "./offline.ts";
import { startAddressing } from "./state/address.ts";
import { startAdvising } from "./state/advice.ts";
import { startTeaching } from "./state/lessons.ts";
import { openAddress } from "./state/opening.ts";
import { language } from "./state/settings.ts";
import { session, setup } from "./state/table.ts";
import { flushJournal } from "./storage/records.ts";
import { evictOldSaves } from "./storage/saves.ts";
import { listenToKeys } from "./table/keyboard.ts";
import { texts } from "./texts/index.ts";

/** Chores that can wait until the table is drawn and the first moves are made. */
const CHORE_DELAY = 1000;

function startChores(): void {
  void flushJournal();
  let lastTry: string | null | undefined;
  let hasAskedToPersist = false;
  effect(() => {
    const { tryId, tries } = session.value;
    if (tryId === lastTry) return;
    lastTry = tryId;
    setTimeout(evictOldSaves, CHORE_DELAY);
    // Firefox puts the question to the player, so it waits until there is something to keep.
    if (tries.length === 0 || hasAskedToPersist) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  });
  // Where service workers are refused, the game still plays online.
  if (import.meta.env.PROD) setTimeout(() => workOffline().catch(() => {}), CHORE_DELAY);
}

void openAddress().then(() => {
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = texts.value.title(setup.value.game);
  });
  startAddressing();
  startAdvising();
  startTeaching();
  listenToKeys();
  render(<App />, document.getElementById("app")!);
  startChores();
});
