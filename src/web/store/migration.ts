import type { ChosenSettings } from "../../engine/storage/contents.ts";
import { openFacts } from "../../engine/storage/facts.ts";
import { RIVAL, SETTING } from "../../engine/storage/format.ts";
import { mergeSettings } from "../../engine/storage/merge.ts";
import { mergeFromOldTab, migrateStorage, type OldStorage } from "../../engine/storage/migration/browser.ts";
import { checkSettings, readRival, upgradeFormat3 } from "../../engine/storage/migration/format3.ts";
import { format3Keys } from "./old-storage.ts";
import type { StoreParts } from "./open.ts";
import { LAST } from "./saves.ts";
import { keepOthers, keepTriesInPlay, ownPlayerIn } from "./transfer.ts";

const SEEN_SETTINGS = "format1-settings";

/** Takes in what formats 1 and 2 have stored. Taking the same data in twice changes nothing. */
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

/** Replaces the items of format 3. The new ones and the removal of the old reach the database together. */
export function upgradeItems(store: StoreParts): void {
  const { games, items } = store;

  function take<T>(prefix: string, decode: (data: unknown, name: string) => T): T[] {
    const keys = format3Keys(items).filter((key) => key.startsWith(prefix));
    return keys.flatMap((key) => {
      const item = items.read(key, (data) => decode(data, key.slice(prefix.length)));
      if (item) items.write(key, undefined);
      return item ? [item] : [];
    });
  }

  const oldSettings = take(SETTING, (value, name) => checkSettings({ [name]: value }));
  const rivals = take(RIVAL, (rival) => readRival(games, rival));
  const { settings, facts } = upgradeFormat3(Object.assign({}, ...oldSettings), rivals, ownPlayerIn(store));
  store.chooseSettings(settings);
  openFacts(games, items).add(facts);
}
