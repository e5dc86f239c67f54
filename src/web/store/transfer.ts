import { GameError } from "../../cards/error.ts";
import { hasBegun, type Save } from "../../engine/session.ts";
import { printBackup, readBackup } from "../../engine/storage/backup.ts";
import { contains, isSameValue, mergeImported, mergeSettings } from "../../engine/storage/merge.ts";
import { arrivingRecords, type KeptRecord, mergeRecords, standing } from "../../engine/storage/records.ts";
import type { Parts } from "./parts.ts";
import { allRecords, fileRecords, shelvedRecords } from "./records.ts";
import { saveKey } from "./saves.ts";
import { ASIDE, faultOf } from "./shelf.ts";

/** How many of each an import has brought. */
export interface ImportReport {
  /** Games that were not here, or that were played further on the other device. */
  readonly games: number;
  /** Games that went another way on the other device, and stay as they were here. */
  readonly kept: number;
  readonly records: number;
  readonly settings: number;
}

function fail(error: unknown): never {
  throw new GameError(faultOf(error), "The browser's storage cannot be used.");
}

async function readEverything(parts: Parts): Promise<KeptRecord[]> {
  try {
    // A refresh would wait for ever on a database that is held up, where this fails.
    await parts.database("items", "readonly", async () => {});
    await parts.shelf.refresh();
    return await allRecords(parts);
  } catch (error) {
    // Where storage is forbidden nothing was ever stored, so what is in memory is all there is.
    return (error as Error).name === "SecurityError" ? mergeRecords([], shelvedRecords(parts)) : fail(error);
  }
}

export async function exportAll(parts: Parts): Promise<Blob> {
  const { shelf, saves, settings } = parts;
  const text = printBackup({
    records: await readEverything(parts),
    settings: settings.chosen(),
    saves: saves.list().flatMap(({ setup }) => saves.load(saveKey(setup)) ?? []),
    setAside: Object.fromEntries(
      shelf.keys(ASIDE).map((key) => [key.slice(ASIDE.length), shelf.read(key, String) ?? ""]),
    ),
  });
  return new Blob([text], { type: "application/json" });
}

function importSave({ saves }: Parts, theirs: Save): "brought" | "kept" | "known" {
  const own = saves.load(saveKey(theirs.setup));
  const merged = own ? mergeImported(own, theirs) : theirs;
  if (merged !== own) saves.store({ ...merged, imported: own ? own.imported : true });
  if (merged.moves === theirs.moves) return hasBegun(theirs) ? "brought" : "known";
  return contains(merged, theirs) ? "known" : "kept";
}

function importSettings({ settings }: Parts, theirs: Readonly<Record<string, unknown>>): number {
  const before = settings.load();
  settings.choose(mergeSettings(settings.chosen(), theirs));
  return Object.entries(settings.load()).filter(([name, value]) => !isSameValue(value, before[name])).length;
}

/** The whole file is checked before anything is written. */
export async function importAll(parts: Parts, file: Blob): Promise<ImportReport> {
  const { games, shelf } = parts;
  const backup = await readBackup(games, file);
  const records = arrivingRecords(await readEverything(parts), backup.records);
  await fileRecords(parts, records).catch(fail);
  const outcomes = backup.saves.map((save) => importSave(parts, save));
  const settings = importSettings(parts, backup.settings);
  for (const [key, text] of Object.entries(backup.setAside))
    if (!shelf.text(ASIDE + key)) shelf.write(ASIDE + key, text);
  await shelf.flush();
  if (!shelf.isAllStored()) fail(null);
  return {
    games: outcomes.filter((outcome) => outcome === "brought").length,
    kept: outcomes.filter((outcome) => outcome === "kept").length,
    records: standing(records).length,
    settings,
  };
}
