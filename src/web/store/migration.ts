import type { ChosenSettings } from "../../engine/storage/contents.ts";
import { mergeSettings } from "../../engine/storage/merge.ts";
import { mergeFromOldTab, migrateStorage, type OldStorage } from "../../engine/storage/migration/browser.ts";
import { saveKey } from "../../engine/storage/save.ts";
import type { StoreParts } from "./parts.ts";
import { LAST } from "./saves.ts";
import { keepOthers, keepTriesInPlay } from "./transfer.ts";

const SEEN_SETTINGS = "format1-settings";

/** Takes in what earlier releases have stored. Taking the same data in twice changes nothing. */
export function takeIn(parts: StoreParts, old: OldStorage): void {
  const { games, items, history, saves, settings } = parts;
  const seen = items.read(SEEN_SETTINGS, (data) => data as ChosenSettings);
  const migrated = migrateStorage(games, old, seen ?? undefined);
  history.merge(migrated.history);
  if (migrated.last) items.write(LAST, migrated.last);
  for (const save of migrated.saves) history.passOrder(save.updated);
  for (const save of migrated.saves) {
    const own = saves.load(saveKey(save.setup));
    saves.store(own ? mergeFromOldTab(own, save, history.nextOrder()) : save);
  }
  keepTriesInPlay(parts, saves.list());
  settings.choose(mergeSettings(migrated.settings, settings.chosen()));
  items.write(SEEN_SETTINGS, migrated.seenSettings);
  keepOthers(parts, migrated.others);
  for (const [name, text] of migrated.damaged) items.setAside(name, text);
}
