import type { Game } from "../../engine/game.ts";
import { type Setup, setupKey } from "../../engine/setup.ts";
import { checkMoves, decodeSave, encodeSave, type KeptSave } from "../../engine/storage/save.ts";
import type { Shelf, Soon } from "./shelf.ts";

export const SAVE = "save:";

export const saveKey = (setup: Setup): string => SAVE + setupKey(setup);

export interface Saves {
  /** The latest stored first, and checked in shape only. */
  list(game?: string): KeptSave[];
  load(key: string): KeptSave | null;
  store(save: KeptSave): void;
}

export function createSaves(games: readonly Game[], shelf: Shelf, soon: Soon): Saves {
  const decoded = new Map<string, { text: string; save: KeptSave | null }>();

  function read(key: string): KeptSave | null {
    const text = shelf.text(key);
    if (decoded.get(key)?.text !== text)
      decoded.set(key, { text, save: shelf.read(key, (data) => decodeSave(games, data)) });
    return decoded.get(key)!.save;
  }

  return {
    list: (game) =>
      (game ? [game] : games.map(({ id }) => id))
        .flatMap((id) => shelf.keys(`${SAVE}${id}:`))
        .flatMap((key) => read(key) ?? [])
        .sort((a, b) => b.updated - a.updated),
    load(key) {
      const save = read(key);
      return save && shelf.read(key, () => (checkMoves(save), save));
    },
    store(save) {
      const key = saveKey(save.setup);
      shelf.write(key, encodeSave(save));
      // A new game lists the saves, and need not wait for this one to be read.
      soon(() => read(key));
    },
  };
}
