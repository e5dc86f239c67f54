import { GameError } from "../../cards/error.ts";
import { inherit } from "../../play/session.ts";
import { type Backup, readBackup } from "../../play/storage/backup.ts";
import { wrap } from "../../play/storage/envelope.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/storage/settings.ts";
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

function chosenSettings(): Partial<Settings> {
  const isChosen = ([name, value]: [string, unknown]): boolean =>
    String(value) !== String(DEFAULT_SETTINGS[name as keyof Settings]);
  return Object.fromEntries(Object.entries(settings.value).filter(isChosen));
}

/** The whole file is checked before anything is written. Of two saves of one table, the one played later stays. */
export async function importAll(file: Blob): Promise<Backup> {
  const backup = await readBackup(file);
  await addRecords(backup.records);
  const stored = backup.saves.map((save) => {
    const own = loadSave(save.setup);
    return storeSave(
      own && own.played >= save.played
        ? inherit(own, [save])
        : { ...inherit(save, own ? [own] : []), updated: Math.max(save.updated, (own?.updated ?? 0) + 1) },
    );
  });
  keepSetAside(backup.setAside);
  changeSettings({ ...backup.settings, ...chosenSettings() });
  if (stored.includes(false)) throw new GameError("storage", "The browser refused to store the games.");
  return backup;
}
