import * as v from "valibot";
import { LEVELS } from "../level.ts";
import type { TryRecord } from "../record.ts";
import { count } from "../schemas.ts";
import { isBetter, RESULTS } from "../session.ts";
import { DaySchema, type EntriesFor, TimeSchema } from "./save.ts";

/** A loss that was taken back stays, as `withdrawn`, so that no older copy of it can bring it back. */
export type KeptRecord = TryRecord & { readonly withdrawn?: true };

export const RecordSchema: v.GenericSchema<unknown, KeptRecord> = v.object({
  id: v.string(),
  game: v.string(),
  deal: count(),
  result: v.picklist(RESULTS),
  at: TimeSchema,
  elapsed: count(),
  moves: count(),
  try: count(),
  helped: v.boolean(),
  origin: v.picklist(["numbered", "typed", "daily", "past-day"]),
  day: v.optional(DaySchema),
  level: v.optional(v.picklist(LEVELS)),
  undos: v.optional(count()),
  setbacks: v.optional(count()),
  setSuits: v.boolean(),
  rules: v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
  arrival: v.optional(count()),
  withdrawn: v.optional(v.literal(true)),
} satisfies EntriesFor<KeptRecord>);

export const standing = (records: readonly KeptRecord[]): TryRecord[] =>
  records.filter(({ withdrawn }) => !withdrawn);

/** The better result stands, and of two equal ones the first. A leaving and its withdrawal go by their time. */
function supersedes(record: KeptRecord, rival: KeptRecord): boolean {
  if (record.result !== "left" || rival.result !== "left") return isBetter(record.result, rival.result);
  return record.at > rival.at || (record.at === rival.at && !!record.withdrawn && !rival.withdrawn);
}

/** One record a try, so merging twice changes nothing. */
export function mergeRecords(known: readonly KeptRecord[], added: readonly KeptRecord[]): KeptRecord[] {
  const byId = new Map(known.map((record) => [record.id, record]));
  for (const record of added) {
    const rival = byId.get(record.id);
    if (!rival || supersedes(record, rival)) byId.set(record.id, record);
  }
  return [...byId.values()];
}

/**
 * Those of a backup's records that are news here, each with its `arrival`.
 * A record that stands here gives way only to a win or to its own withdrawal.
 */
export function arrivingRecords(known: readonly KeptRecord[], theirs: readonly KeptRecord[]): KeptRecord[] {
  const byId = new Map(known.map((record) => [record.id, record]));
  const news = mergeRecords([], theirs).filter((record) => {
    const own = byId.get(record.id);
    return (
      !own || (supersedes(record, own) && (own.withdrawn || record.withdrawn || record.result === "won"))
    );
  });
  // Their own order of arrival is kept, so that a new device shows the streaks of the old one.
  const order = [...new Set(news.map(({ arrival = 0 }) => arrival))].sort((a, b) => a - b);
  const last = known.reduce((most, { arrival = 0 }) => Math.max(most, arrival), 0);
  const arrivals = new Map(order.map((arrival, index) => [arrival, last + 1 + index]));
  return news.map((record) => {
    const own = byId.get(record.id);
    return { ...record, arrival: own && !own.withdrawn ? own.arrival : arrivals.get(record.arrival ?? 0) };
  });
}
