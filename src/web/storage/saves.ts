import { string } from "valibot";
import { type Save, toSave } from "../../play/session.ts";
import { dealKey, type Setup, setupKey } from "../../play/setup.ts";
import { newestFirst, savesToEvict } from "../../play/storage/eviction.ts";
import { PlayableSaveSchema, SaveSchema } from "../../play/storage/schemas.ts";
import { keysUnder, read, remove, write } from "./local.ts";

const SAVES = "save:";
const LAST_PLAYED = "last";

const keyOf = (setup: Setup): string => SAVES + setupKey(setup);
const list = (prefix: string): Save[] =>
  newestFirst(keysUnder(prefix).flatMap((key) => read(key, SaveSchema) ?? []));

export const loadSave = (setup: Setup): Save | null => read(keyOf(setup), PlayableSaveSchema);

export const storeSave = (save: Save): boolean => write(keyOf(save.setup), toSave(save));

export const markLastPlayed = (setup: Setup): boolean => write(LAST_PLAYED, keyOf(setup));

export function loadLastPlayed(): Save | null {
  const key = read(LAST_PLAYED, string());
  return key?.startsWith(SAVES) ? read(key, PlayableSaveSchema) : null;
}

/** Newest first, and checked in shape only: open one through `loadSave`. */
export const listSaves = (game = ""): Save[] => list(SAVES + game);

export const listSavesOfDeal = (setup: Setup): Save[] => list(`${SAVES}${dealKey(setup)}:`);

export function evictOldSaves(): void {
  for (const { setup } of savesToEvict(listSaves())) remove(keyOf(setup));
}
