import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import type { Game } from "../game.ts";
import type { Save } from "../session.ts";
import { settingsSchema } from "../settings.ts";
import { openEnvelope, sealEnvelope } from "./envelope.ts";
import { migrateRecord, migrateSave, migrateSettings } from "./format1.ts";
import type { ChosenSettings } from "./merge.ts";
import { type KeptRecord, RecordSchema } from "./records.ts";
import { checkMoves, decodeSave, encodeSave } from "./save.ts";

/** Room for about 250,000 records. */
export const LARGEST_BACKUP_MB = 64;

export interface Backup {
  readonly settings: ChosenSettings;
  readonly saves: readonly Save[];
  readonly records: readonly KeptRecord[];
  /** What could not be read where the backup was made, untouched, by its key. */
  readonly setAside: Readonly<Record<string, string>>;
}

const PartsSchema = v.object({
  settings: v.record(v.string(), v.unknown()),
  saves: v.array(v.unknown()),
  records: v.array(v.unknown()),
  setAside: v.record(v.string(), v.string()),
});

export const printBackup = (backup: Backup): string =>
  sealEnvelope({ ...backup, saves: backup.saves.map(encodeSave) });

function checked<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw new GameError("damaged", `The data is damaged at ${path}.`);
  }
}

/** Whole or not at all. Throws a `GameError` coded `oversized`, `foreign`, `newer` or `damaged`. */
export async function readBackup(
  games: readonly Game[],
  file: { readonly size: number; arrayBuffer(): Promise<ArrayBuffer> },
): Promise<Backup> {
  if (file.size > LARGEST_BACKUP_MB * 1e6)
    throw new GameError("oversized", `A backup is at most ${LARGEST_BACKUP_MB} MB.`);
  const { version, data } = openEnvelope(legacyHookDecode(new Uint8Array(await file.arrayBuffer()), "utf-8"));
  const { settings, saves, records, setAside } = checked("its root", () =>
    v.parse(PartsSchema, data, { abortEarly: true }),
  );
  checked("settings", () => v.parse(settingsSchema(games), settings, { abortEarly: true }));
  const readSave = (stored: unknown): Save => {
    const save = decodeSave(games, version === 1 ? migrateSave(games, stored) : stored);
    checkMoves(save);
    return save;
  };
  const readRecord = (stored: unknown): KeptRecord =>
    v.parse(RecordSchema, version === 1 ? migrateRecord(games, stored) : stored);
  return {
    settings: version === 1 ? migrateSettings(games, settings) : settings,
    saves: saves.map((save, index) => checked(`saves.${index}`, () => readSave(save))),
    records: records.map((record, index) => checked(`records.${index}`, () => readRecord(record))),
    setAside,
  };
}
