import * as v from "valibot";
import { hashText } from "../../../cards/shuffle.ts";
import type { Game } from "../../game.ts";
import { THIS_DEVICE } from "../../history.ts";
import type { Save } from "../../session.ts";
import type { ChosenSettings, Contents } from "../contents.ts";
import { contains, mergeSettings } from "../merge.ts";
import { parseVersioned } from "../versioned-json.ts";
import { upgradeRecord, upgradeSave, upgradeSaveKey, upgradeSettings } from "./format1.ts";
import { historyOf, type OldRecord, type OldSave, readRecord, readSave, readSettings } from "./format2.ts";

/** What formats 1 and 2 left in a browser. A tab of theirs that is still open can write to localStorage only. */
export interface OldStorage {
  /** From localStorage. */
  readonly local: readonly (readonly [key: string, text: string])[];
  /** The database's store `items`, which format 2 added: each is `REVISION:JSON`. */
  readonly items: readonly (readonly [key: string, entry: unknown])[];
  /** The database's store `records`: arrays of them. */
  readonly buckets: readonly unknown[];
}

export interface Migrated extends Contents {
  /** The key of the save last played. */
  readonly last?: string;
  /** Format 1's settings as last seen, against which its next ones are compared. */
  readonly seenSettings?: ChosenSettings;
  /** The texts that could not be read, by name. */
  readonly damaged: readonly (readonly [name: string, text: string])[];
}

const FORMAT_1 = "rimpiattino:";
const FORMAT_2 = "rimpiattino:2:";

/** Of an item's copies in the database and in localStorage, the text of the higher revision. */
function format2Texts({ local, items }: OldStorage): Map<string, string> {
  const entries = [
    ...items.map(([key, entry]) => [key, typeof entry === "string" ? entry : JSON.stringify(entry)]),
    ...local.flatMap(([key, entry]) =>
      key.startsWith(FORMAT_2) ? [[key.slice(FORMAT_2.length), entry]] : [],
    ),
  ];
  const revisionOf = (entry: string): number => parseInt(entry, 10) || 0;
  entries.sort(([, a], [, b]) => revisionOf(a) - revisionOf(b));
  return new Map(entries.map(([key, entry]) => [key, entry.replace(/^\d+:/, "")]));
}

const JournalledSchema = v.object({ record: v.unknown(), withdrawn: v.boolean() });

export function migrateStorage(games: readonly Game[], old: OldStorage, seen?: ChosenSettings): Migrated {
  const saves: OldSave[] = [];
  const records: OldRecord[] = [];
  const damaged: [string, string][] = [];
  const others: Record<string, unknown> = {};
  let settings: ChosenSettings = {};
  let seenSettings = seen;
  let last: string | undefined;
  /** Format 2 left format 1's texts in place, and noted the hash of each that it had taken in. */
  let adopted: number[] = [];

  /** Each is checked on its own, so that a damaged one costs no other. */
  function choose(chosen: ChosenSettings): void {
    readSettings(games, chosen);
    settings = mergeSettings(chosen, settings);
  }

  function readFormat2(key: string, data: unknown): void {
    if (key.startsWith("save:")) saves.push(readSave(games, data));
    else if (key.startsWith("record:")) records.push(readRecord(data));
    else if (key.startsWith("setting:")) choose({ [key.slice("setting:".length)]: data });
    else if (key === "last") last = v.parse(v.string(), data);
    else if (key === "format1:adopted") adopted = v.parse(v.array(v.number()), data);
    else if (key === "format1:settings") seenSettings = data as ChosenSettings;
    else others[key] = data;
  }

  function readFormat1(key: string, text: string): void {
    if (key.startsWith("aside:")) return void (others[key] = text);
    const { data } = parseVersioned(text);
    if (key.startsWith("save:")) saves.push(readSave(games, upgradeSave(games, data)));
    else if (key === "last") last = upgradeSaveKey(v.parse(v.string(), data));
    else if (key === "settings") {
      choose(upgradeSettings(data, seenSettings));
      seenSettings = data as ChosenSettings;
    } else {
      const { record, withdrawn } = v.parse(JournalledSchema, data);
      records.push(readRecord({ ...upgradeRecord(record), withdrawn: withdrawn || undefined }));
    }
  }

  function attempt(name: string, text: string, read: () => unknown): void {
    try {
      read();
    } catch {
      damaged.push([name, text]);
    }
  }

  for (const record of old.buckets.flat())
    attempt("records", JSON.stringify(record), () => records.push(readRecord(upgradeRecord(record))));
  for (const [key, text] of format2Texts(old))
    if (text) attempt(key, text, () => readFormat2(key, JSON.parse(text)));
  for (const [name, text] of old.local) {
    const key = name.slice(FORMAT_1.length);
    if (!name.startsWith(FORMAT_2) && !adopted.includes(hashText(name + text)))
      attempt(key, text, () => readFormat1(key, text));
  }
  return {
    device: THIS_DEVICE,
    history: historyOf(saves, records),
    saves: saves.map(({ save }) => save),
    facts: {},
    ...{ settings: readSettings(games, settings), others, last, seenSettings, damaged },
  };
}

const lastMoveOf = ({ playedAt, previous }: Save): number => Math.max(playedAt, previous?.playedAt ?? 0);

/**
 * A tab of an earlier release cannot see this one's moves. Of two saves of one table the later move
 * stands, and a game that it would wipe out can be taken back. `order` is the present one.
 */
export function mergeFromOldTab(own: Save, old: Save, order: number): Save {
  const [later, earlier] = lastMoveOf(old) > lastMoveOf(own) ? [old, own] : [own, old];
  const isKept = [later, later.previous].some((save) => save && contains(save, earlier));
  if (isKept || earlier.result) return later;
  return { ...later, previous: { ...earlier, previous: null, storedSeq: order } };
}
