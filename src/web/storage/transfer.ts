import { GameError } from "../../cards/error.ts";
import { inherit } from "../../play/session.ts";
import { type Backup, readBackup } from "../../play/storage/backup.ts";
import { wrap } from "../../play/storage/envelope.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { keepSetAside, readSetAside } from "./local.ts";
import { addRecords, loadRecords } from "./records.ts";
import { listSaves, loadSave, storeSave } from "./saves.ts";

export async function exportAll(): Promise<Blob> {
  const backup: Backup = {
    settings: settings.value,
    saves: listSaves().flatMap(({ setup }) => loadSave(setup) ?? []),
    records: await loadRecords(),
    setAside: readSetAside(),
  };
  return new Blob([wrap(backup)], { type: "application/json" });
}

/** The whole file is checked before anything is written. Of two saves of one table, the later stays. */
export async function importAll(file: Blob): Promise<Backup> {
  const backup = await readBackup(file);
  await addRecords(backup.records);
  const stored = backup.saves.map((save) => {
    const own = loadSave(save.setup);
    // Merely opening a table on this device must not beat playing it on the other.
    const keepsOwn = own && own.updated >= save.updated && (own.tries.length > 0 || save.tries.length === 0);
    return storeSave(keepsOwn ? inherit(own, [save]) : inherit(save, own ? [own] : []));
  });
  keepSetAside(backup.setAside);
  changeSettings(backup.settings);
  if (stored.includes(false)) throw new GameError("storage", "The browser refused to store the games.");
  return backup;
}
