import * as v from "valibot";
import { hashText } from "../../cards/shuffle.ts";
import type { TryRecord } from "../../engine/record.ts";
import { migrateRecord } from "../../engine/storage/format1.ts";
import { type KeptRecord, mergeRecords, RecordSchema, standing } from "../../engine/storage/records.ts";
import { resultOf } from "./database.ts";
import { type Parts, RECORD } from "./parts.ts";
import { faultOf } from "./shelf.ts";

// A record is first put on the shelf, like a move, and later filed with the others, which are read
// only when they are asked for.

/** Records are spread over this many arrays: years of them load several times faster than one by one. */
const BUCKETS = 256;

function recordsIn({ games, shelf }: Parts, bucket: unknown): KeptRecord[] {
  return (Array.isArray(bucket) ? bucket : [bucket]).flatMap((item) => {
    const record = v.safeParse(RecordSchema, migrateRecord(games, item));
    if (!record.success) shelf.setAside("records", JSON.stringify(item) ?? "");
    return record.success ? [record.output] : [];
  });
}

/** All of them or, with a rejection, none. One transaction reads and writes, so two tabs cannot clash. */
export async function fileRecords(parts: Parts, records: readonly KeptRecord[]): Promise<void> {
  const byBucket = new Map<number, KeptRecord[]>();
  for (const record of records) {
    const key = hashText(record.id) % BUCKETS;
    if (!byBucket.get(key)?.push(record)) byBucket.set(key, [record]);
  }
  await parts.database("records", "readwrite", (store) => {
    const writes = [...byBucket].map(async ([key, added]) =>
      store.put(mergeRecords(recordsIn(parts, (await resultOf(store.get(key))) ?? []), added), key),
    );
    return Promise.all(writes);
  });
}

/** In order of time, since of two equal results the first stands. */
export const shelvedRecords = ({ shelf }: Parts): KeptRecord[] =>
  shelf
    .keys(RECORD)
    .flatMap((key) => shelf.read(key, (data) => v.parse(RecordSchema, data)) ?? [])
    .sort((a, b) => a.at - b.at);

export async function fileShelvedRecords(parts: Parts): Promise<void> {
  const keys = parts.shelf.keys(RECORD);
  if (keys.length > 0) await fileRecords(parts, shelvedRecords(parts));
  for (const key of keys) parts.shelf.write(key, undefined);
}

/** Withdrawn ones too. Rejects if the database cannot be read. */
export async function allRecords(parts: Parts): Promise<KeptRecord[]> {
  const shelved = shelvedRecords(parts);
  const buckets = await parts.database("records", "readonly", (store) => resultOf(store.getAll()));
  return mergeRecords(
    buckets.flatMap((bucket) => recordsIn(parts, bucket)),
    shelved,
  );
}

export async function loadRecords(parts: Parts): Promise<TryRecord[]> {
  try {
    return standing(await allRecords(parts));
  } catch (error) {
    parts.report(faultOf(error));
    return standing(mergeRecords([], shelvedRecords(parts)));
  }
}

export async function clearRecords({ shelf, database, report }: Parts): Promise<void> {
  for (const key of shelf.keys(RECORD)) shelf.write(key, undefined);
  await database("records", "readwrite", (store) => resultOf(store.clear())).catch((error) =>
    report(faultOf(error)),
  );
  await shelf.flush();
}
