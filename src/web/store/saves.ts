import { localDay } from "../../engine/daily.ts";
import type { Game } from "../../engine/game.ts";
import type { Save } from "../../engine/session.ts";
import type { Setup } from "../../engine/setup.ts";
import { savesToEvict } from "../../engine/storage/eviction.ts";
import { SAVE } from "../../engine/storage/format.ts";
import { checkMoves, decodeSave, encodeSave, saveKey, type StoredSave } from "../../engine/storage/save.ts";
import type { ItemCache, Soon } from "./item-cache.ts";

/** Holds the key of the save last played. */
export const LAST = "last";

export function createSaves(games: readonly Game[], items: ItemCache, now: () => number, soon: Soon) {
  const decoded = new Map<string, { text: string; save: StoredSave | null }>();

  function read(key: string): StoredSave | null {
    const text = items.text(key);
    if (decoded.get(key)?.text !== text)
      decoded.set(key, { text, save: items.read(key, (data) => decodeSave(games, data)) });
    return decoded.get(key)!.save;
  }

  const listSaves = (game?: string): StoredSave[] =>
    items
      .keys(game ? `${SAVE}${game}:` : SAVE)
      .flatMap((key) => read(key) ?? [])
      .sort((a, b) => b.storedSeq - a.storedSeq);

  function evict(): void {
    const keys = savesToEvict(listSaves(), localDay(now())).map(({ setup }) => saveKey(setup));
    for (const key of keys) if (key !== items.read(LAST, String)) items.write(key, undefined);
  }

  function loadKey(key: string): StoredSave | null {
    const save = read(key);
    return save && items.read(key, () => checkMoves(save));
  }

  function putSave(save: StoredSave): void {
    const key = saveKey(save.setup);
    const isNew = !items.text(key);
    items.write(key, encodeSave(save));
    if (isNew) soon(evict);
  }

  return {
    listSaves,
    loadSave: (setup: Setup): StoredSave | null => loadKey(saveKey(setup)),
    putSave,
    /** A save that is played here is this device's own, wherever it came from. */
    storeSave: (save: Save): void => putSave({ ...save, imported: undefined }),
    loadLastPlayed(): StoredSave | null {
      const key = items.read(LAST, String);
      return key?.startsWith(SAVE) ? loadKey(key) : null;
    },
    markLastPlayed: (setup: Setup): void => items.write(LAST, saveKey(setup)),
  };
}
