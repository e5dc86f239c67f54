import type { ChosenSettings } from "../../engine/storage/contents.ts";
import { mergeSettings } from "../../engine/storage/merge.ts";
import { mergeFromOldTab, migrateStorage, type OldStorage } from "../../engine/storage/migration/browser.ts";
import type { StoreParts } from "./open.ts";
import { LAST } from "./saves.ts";
import { keepOthers, keepTriesInPlay } from "./transfer.ts";

const SEEN_SETTINGS = "format1-settings";

/** Takes in what earlier releases have stored. Taking the same data in twice changes nothing. */
export function takeIn(store: StoreParts, old: OldStorage): void {
  const { games, items } = store;
  const seen = items.read(SEEN_SETTINGS, (data) => data as ChosenSettings);
  const migrated = migrateStorage(games, old, seen ?? undefined);
  store.mergeHistory(migrated.history);
  if (migrated.last) items.write(LAST, migrated.last);
  for (const save of migrated.saves) store.passOrder(save.storedSeq);
  for (const save of migrated.saves) {
    const own = store.loadSave(save.setup);
    store.putSave(own ? mergeFromOldTab(own, save, store.nextOrder()) : save);
  }
  keepTriesInPlay(store, store.listSaves());
  store.chooseSettings(mergeSettings(migrated.settings, store.chosenSettings()));
  items.write(SEEN_SETTINGS, migrated.seenSettings);
  keepOthers(store, migrated.others);
  for (const [name, text] of migrated.damaged) items.setAside(name, text);
}
