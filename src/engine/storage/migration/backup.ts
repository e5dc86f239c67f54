import * as v from "valibot";
import type { Player } from "../../challenge/player.ts";
import type { Game } from "../../game.ts";
import type { Contents } from "../contents.ts";
import { ASIDE, RIVAL } from "../format.ts";
import { upgradeRecord, upgradeSave, upgradeSettings } from "./format1.ts";
import { deviceOf, historyOf, readRecord, readSave, readSettings } from "./format2.ts";
import { readRival, upgradeFormat3 } from "./format3.ts";

const OldBackupSchema = v.object({
  settings: v.record(v.string(), v.unknown()),
  saves: v.array(v.unknown()),
  records: v.array(v.unknown()),
  setAside: v.record(v.string(), v.string()),
});

type Refuse = (path: string) => never;

const checkerOf =
  (refuse: Refuse) =>
  <T>(path: string, read: () => T): T => {
    try {
      return read();
    } catch {
      return refuse(path);
    }
  };

/** As format 3 would hold it. Null unless the backup is of format 1 or 2. `refuse` is told where it is damaged. */
export function migrateBackup(
  games: readonly Game[],
  version: number,
  data: unknown,
  refuse: Refuse,
): Contents | null {
  if (version > 2) return null;
  const checked = checkerOf(refuse);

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
    facts: {},
    settings: checked("settings", () =>
      readSettings(games, version === 1 ? upgradeSettings(old.settings) : old.settings),
    ),
    others: Object.fromEntries(Object.entries(old.setAside).map(([name, text]) => [ASIDE + name, text])),
  };
}

/** `contents` are of format 3, whose rivals are among its `others`. `self` is the player of the importing browser. */
export function upgradeContents(
  games: readonly Game[],
  contents: Contents,
  self: Player,
  refuse: Refuse,
): Contents {
  const checked = checkerOf(refuse);
  const others = Object.entries(contents.others);
  const isRival = ([key]: [string, unknown]): boolean => key.startsWith(RIVAL);
  const rivals = others.filter(isRival).map(([key, rival]) => checked(key, () => readRival(games, rival)));
  return {
    ...contents,
    ...checked("settings", () => upgradeFormat3(contents.settings, rivals, self)),
    others: Object.fromEntries(others.filter((item) => !isRival(item))),
  };
}
