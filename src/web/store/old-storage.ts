import { RIVAL } from "../../engine/storage/format.ts";
import type { OldStorage } from "../../engine/storage/migration/browser.ts";
import type { Items } from "../../engine/store.ts";
import { localTexts, removeIfUnchanged } from "./local-storage.ts";
import type { StoreParts } from "./open.ts";

// Where earlier formats kept their data.

/** The items of format 3 that this one does not have. */
export const format3Keys = (items: Items): string[] =>
  items
    .keys("")
    .filter((key) => key.startsWith(RIVAL) || /^setting:(clock|clockInLuck|playerName)$/.test(key));

const LOCAL_KEYS = /^rimpiattino:(2:|save:|journal:|aside:|settings$|last$)/;
const OBJECT_STORES = ["items", "records"];

/** Of formats 1 and 2. Null if there is none, as on nearly every visit. */
export async function findOldStorage(parts: StoreParts, isDatabaseOpen: boolean): Promise<OldStorage | null> {
  const rowsOf = async (name: string): Promise<[string, unknown][]> =>
    isDatabaseOpen
      ? parts.connection(async (database) => {
          if (!database.objectStoreNames.contains(name)) return [];
          const { store } = database.transaction(name);
          const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
          return keys.map((key, index) => [String(key), values[index]]);
        })
      : [];
  const [items, buckets] = await Promise.all(OBJECT_STORES.map(rowsOf));
  const local = localTexts(parts.window, LOCAL_KEYS);
  const isEmpty = items.length + buckets.length + local.length === 0;
  return isEmpty ? null : { local, items, buckets: buckets.map(([, bucket]) => bucket) };
}

export async function removeOldStorage({ window, connection }: StoreParts, old: OldStorage): Promise<void> {
  for (const [key, text] of old.local) removeIfUnchanged(window, key, text);
  await connection(async (database) => {
    for (const name of OBJECT_STORES)
      if (database.objectStoreNames.contains(name)) await database.clear(name);
  });
}
