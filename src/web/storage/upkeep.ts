import { computed, effect } from "@preact/signals";
import { session } from "../state/table.ts";
import { flushJournal } from "./records.ts";
import { evictOldSaves } from "./saves.ts";

/** Eviction reads every save, so it waits until the move that called for it is drawn. */
const DELAY = 1000;

export function startUpkeep(): void {
  void flushJournal();
  const tryId = computed(() => session.value.tryId);
  let hasAskedToPersist = false;
  effect(() => {
    setTimeout(evictOldSaves, DELAY);
    // Firefox puts the question to the player, so it waits until there is something to keep.
    if (tryId.value === null || hasAskedToPersist) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}
