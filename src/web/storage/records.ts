import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { hashText } from "../../cards/shuffle.ts";
import { mergeRecords, type TryRecord } from "../../play/record.ts";
import { FORMAT_VERSION } from "../../play/storage/envelope.ts";
import { RecordSchema } from "../../play/storage/schemas.ts";
import { notifyOnce } from "../state/notices.ts";
import { keepSetAside, keysUnder, read, remove, write } from "./local.ts";

// Records live in IndexedDB, which a closing tab may cut short. So each change is first written to
// localStorage, as a journal entry that is removed once the database has it.

const JOURNAL = "journal:";
const STORE = "records";

/** Records are spread over this many arrays: years of them load several times faster than one by one. */
const BUCKETS = 256;

const ChangeSchema = v.object({ record: RecordSchema, withdrawn: v.boolean() });
type Change = v.InferOutput<typeof ChangeSchema>;
type Database = IDBPDatabase<{ [STORE]: { key: number; value: unknown } }>;

let opened: Promise<Database> | undefined;

async function database(): Promise<Database> {
  opened ??= openDB("rimpiattino", FORMAT_VERSION, {
    upgrade: (db) => db.createObjectStore(STORE),
    blocking: () => void closeDatabase(),
    terminated: () => (opened = undefined),
  }) as Promise<Database>;
  return opened;
}

async function closeDatabase(): Promise<void> {
  (await opened)?.close();
  opened = undefined;
}

function report(error: unknown): void {
  const fault = error instanceof DOMException && error.name === "VersionError" ? "newer" : "storage";
  notifyOnce(fault, (t) => t.notices[fault]);
}

function applied(records: TryRecord[], changes: readonly Change[]): TryRecord[] {
  const withdrawn = new Set(changes.filter((change) => change.withdrawn).map(({ record }) => record.id));
  const added = changes.filter((change) => !change.withdrawn).map(({ record }) => record);
  return mergeRecords(records, added).filter(({ id, result }) => result !== "left" || !withdrawn.has(id));
}

function recordsIn(bucket: unknown): TryRecord[] {
  const items: unknown[] = Array.isArray(bucket) ? bucket : [bucket];
  const records = items.filter((item) => v.is(RecordSchema, item)) as TryRecord[];
  if (records.length < items.length) {
    const text = JSON.stringify(items.filter((item) => !v.is(RecordSchema, item)));
    keepSetAside({ [`records:${hashText(text)}`]: text });
    notifyOnce("damaged", (t) => t.notices.damaged);
  }
  return records;
}

/** One transaction reads and writes, so that two tabs cannot overwrite each other. */
async function apply(changes: readonly Change[]): Promise<void> {
  const byBucket = new Map<number, Change[]>();
  for (const change of changes) {
    const key = hashText(change.record.id) % BUCKETS;
    if (!byBucket.get(key)?.push(change)) byBucket.set(key, [change]);
  }
  const { store, done } = (await database()).transaction(STORE, "readwrite");
  const writes = [...byBucket].map(async ([key, own]) =>
    store.put(applied(recordsIn((await store.get(key)) ?? []), own), key),
  );
  await Promise.all([...writes, done]);
}

function readJournal(): { keys: string[]; changes: Change[] } {
  const keys = keysUnder(JOURNAL).sort();
  return { keys, changes: keys.flatMap((key) => read(key, ChangeSchema) ?? []) };
}

let flushing = Promise.resolve();

export function flushJournal(): Promise<void> {
  flushing = flushing
    .then(async () => {
      const { keys, changes } = readJournal();
      if (changes.length > 0) await apply(changes);
      keys.forEach(remove);
    })
    .catch(report);
  return flushing;
}

function journal(change: Change): void {
  const { id, result } = change.record;
  // A loss and its withdrawal cancel out, in either order.
  keysUnder(`${JOURNAL}${id}:${result}:`).forEach(remove);
  write(`${JOURNAL}${id}:${result}:${Date.now()}:${change.withdrawn}`, change);
  void flushJournal();
}

export const storeRecord = (record: TryRecord): void => journal({ record, withdrawn: false });

/** Takes back the loss of a try that was left. A try that was played to its end keeps its record. */
export const withdrawRecord = (record: TryRecord): void => journal({ record, withdrawn: true });

/** All of them or, with a rejection, none. */
export const addRecords = (records: readonly TryRecord[]): Promise<void> =>
  apply(records.map((record) => ({ record, withdrawn: false })));

export async function loadRecords(): Promise<TryRecord[]> {
  await flushJournal();
  const buckets = await database()
    .then((db) => db.getAll(STORE))
    .catch(report);
  return applied(
    (buckets ?? []).flatMap((bucket) => recordsIn(bucket)),
    readJournal().changes,
  );
}

export async function clearRecords(): Promise<void> {
  await flushJournal();
  keysUnder(JOURNAL).forEach(remove);
  await database()
    .then((db) => db.clear(STORE))
    .catch(report);
}
