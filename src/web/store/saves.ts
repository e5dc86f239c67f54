import { localDay } from "../../engine/daily.ts";
import type { Game } from "../../engine/game.ts";
import { savesToEvict } from "../../engine/storage/eviction.ts";
import { SAVE } from "../../engine/storage/format.ts";
import { checkMoves, decodeSave, encodeSave, saveKey, type StoredSave } from "../../engine/storage/save.ts";
import type { ItemCache, Soon } from "./item-cache.ts";

/** Holds the key of the save last played. */
export const LAST = "last";

export interface StoredSaves {
  /** The latest stored first, and checked in shape only. */
  list(game?: string): StoredSave[];
  load(key: string): StoredSave | null;
  store(save: StoredSave): void;
}

export function createSaves(
  games: readonly Game[],
  items: ItemCache,
  now: () => number,
  soon: Soon,
): StoredSaves {
  const decoded = new Map<string, { text: string; save: StoredSave | null }>();

  function read(key: string): StoredSave | null {
    const text = items.text(key);
    if (decoded.get(key)?.text !== text)
      decoded.set(key, { text, save: items.read(key, (data) => decodeSave(games, data)) });
    return decoded.get(key)!.save;
  }

  const list = (game?: string): StoredSave[] =>
    items
      .keys(game ? `${SAVE}${game}:` : SAVE)
      .flatMap((key) => read(key) ?? [])
      .sort((a, b) => b.updated - a.updated);

  function evict(): void {
    const keys = savesToEvict(list(), localDay(now())).map(({ setup }) => saveKey(setup));
    for (const key of keys) if (key !== items.read(LAST, String)) items.write(key, undefined);
  }

  return {
    list,
    load(key) {
      const save = read(key);
      return save && items.read(key, () => checkMoves(save));
    },
    store(save) {
      const key = saveKey(save.setup);
      const isNew = !items.text(key);
      items.write(key, encodeSave(save));
      if (isNew) soon(evict);
    },
  };
}
