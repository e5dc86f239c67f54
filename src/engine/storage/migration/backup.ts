import * as v from "valibot";
import type { Game } from "../../game.ts";
import type { Contents } from "../contents.ts";
import { ASIDE } from "../format.ts";
import { upgradeRecord, upgradeSave, upgradeSettings } from "./format1.ts";
import { deviceOf, historyOf, readRecord, readSave, readSettings } from "./format2.ts";

const OldBackupSchema = v.object({
  settings: v.record(v.string(), v.unknown()),
  saves: v.array(v.unknown()),
  records: v.array(v.unknown()),
  setAside: v.record(v.string(), v.string()),
});

/** Null unless the backup is of an earlier format. `refuse` is told where it is damaged. */
export function migrateBackup(
  games: readonly Game[],
  version: number,
  data: unknown,
  refuse: (path: string) => never,
): Contents | null {
  if (version > 2) return null;

  function checked<T>(path: string, read: () => T): T {
    try {
      return read();
    } catch {
      return refuse(path);
    }
  }

  const old = checked("its root", () => v.parse(OldBackupSchema, data, { abortEarly: true }));
  const saves = old.saves.map((save, index) =>
    checked(`saves.${index}`, () => readSave(games, version === 1 ? upgradeSave(games, save) : save)),
  );
  const records = old.records.map((record, index) =>
    checked(`records.${index}`, () => readRecord(upgradeRecord(record))),
  );
  return {
    device: deviceOf(records.filter(({ arrival }) => !arrival)),
    history: historyOf(saves, records),
    saves: saves.map(({ save }) => save),
    rivalGames: [],
    settings: checked("settings", () =>
      readSettings(games, version === 1 ? upgradeSettings(old.settings) : old.settings),
    ),
    others: Object.fromEntries(Object.entries(old.setAside).map(([name, text]) => [ASIDE + name, text])),
  };
}
