import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import { settingsSchema } from "../../engine/settings.ts";
import { openEnvelope } from "../../engine/storage/envelope.ts";
import { migrateRecord, migrateSave, migrateSettings } from "../../engine/storage/format1.ts";
import { type ChosenSettings, mergeFromOldTab, mergeSettings } from "../../engine/storage/merge.ts";
import { RecordSchema } from "../../engine/storage/records.ts";
import { checkMoves, decodeSave } from "../../engine/storage/save.ts";
import { LAST, type Parts, RECORD } from "./parts.ts";
import { saveKey } from "./saves.ts";
import { ASIDE } from "./shelf.ts";

// Format 1 kept all but its records in localStorage. A tab of that release can no longer open the
// database, so its records wait there too, in its journal.

export type OldText = readonly [key: string, text: string];

const PREFIX = "rimpiattino:";
const OLD_SETTINGS = "format1:settings";

const ChangeSchema = v.object({ record: v.unknown(), withdrawn: v.boolean() });

function adoptSave({ games, saves }: Parts, data: unknown): void {
  const theirs = decodeSave(games, migrateSave(games, data));
  checkMoves(theirs);
  const own = saves.load(saveKey(theirs.setup));
  saves.store(own ? mergeFromOldTab(own, theirs) : theirs);
}

function adoptSettings({ games, shelf, settings }: Parts, data: unknown): void {
  v.parse(settingsSchema(games), data);
  const before = shelf.read(OLD_SETTINGS, (old) => old as ChosenSettings);
  const changes = migrateSettings(games, data, before ?? {});
  settings.choose(mergeSettings(changes, settings.chosen()));
  shelf.write(OLD_SETTINGS, data);
}

function adoptRecord({ games, shelf }: Parts, key: string, data: unknown): void {
  const change = v.parse(ChangeSchema, data);
  const record = v.parse(RecordSchema, migrateRecord(games, change.record));
  shelf.write(RECORD + key, change.withdrawn ? { ...record, withdrawn: true } : record);
}

function adoptLast({ games, shelf }: Parts, data: unknown): void {
  // Format 1 named the options of every game in each key.
  const text = localStorage.getItem(PREFIX + v.parse(v.string(), data));
  if (text) shelf.write(LAST, saveKey(decodeSave(games, migrateSave(games, openEnvelope(text).data)).setup));
}

function adoptText(parts: Parts, key: string, text: string): void {
  if (key.startsWith(ASIDE)) return parts.shelf.write(key, text);
  const { version, data } = openEnvelope(text);
  if (version > 1) parts.report("newer");
  else if (key === "settings") adoptSettings(parts, data);
  else if (key === "last") adoptLast(parts, data);
  else if (key.startsWith("journal:")) adoptRecord(parts, key, data);
  else adoptSave(parts, data);
}

export function adopt(parts: Parts, texts: readonly OldText[]): void {
  for (const [name, text] of texts) {
    const key = name.slice(PREFIX.length);
    try {
      adoptText(parts, key, text);
    } catch (error) {
      if (error instanceof GameError && error.code === "newer") parts.report("newer");
      else parts.shelf.setAside(key, text);
    }
  }
}
