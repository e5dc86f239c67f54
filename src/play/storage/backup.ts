import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import { unwrap } from "./envelope.ts";
import { PlayableSaveSchema, RecordSchema } from "./schemas.ts";
import { SettingsSchema } from "./settings.ts";

/** Room for about 250,000 records. */
const LARGEST_BACKUP_MB = 64;

const BackupSchema = v.object({
  settings: SettingsSchema,
  saves: v.array(PlayableSaveSchema),
  records: v.array(RecordSchema),
  /** What could not be read where the backup was made, untouched, by its key. */
  setAside: v.record(v.string(), v.string()),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

interface BackupFile {
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export async function readBackup(file: BackupFile): Promise<Backup> {
  if (file.size > LARGEST_BACKUP_MB * 1e6)
    throw new GameError("oversized", `A backup is at most ${LARGEST_BACKUP_MB} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may have saved it again as UTF-16.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return unwrap(BackupSchema, new TextDecoder(encoding).decode(bytes));
}
