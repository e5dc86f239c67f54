import * as v from "valibot";
import { type Begun, type Ended, type HistoryEvent, RESULTS } from "../history.ts";
import { LEVELS } from "../level.ts";
import { count } from "../schemas.ts";
import { DaySchema, type EntriesFor, HeadsSchema, OrderSchema, TimeSchema } from "./format.ts";

const STAMP = { device: v.string(), order: OrderSchema };
const ON_DEAL = { ...STAMP, game: v.string(), deal: count() };
const LABELS = {
  rules: v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
  day: v.optional(DaySchema),
  level: v.optional(v.picklist(LEVELS)),
};

const BEGUN = {
  kind: v.literal("begun"),
  ...ON_DEAL,
  ...LABELS,
  on: DaySchema,
  given: v.optional(v.pipe(v.string(), v.regex(/^[BCDHS]{4}$/))),
  id: v.optional(v.string()),
  try: v.optional(count()),
} satisfies EntriesFor<Begun>;

const ENDED = {
  kind: v.literal("ended"),
  ...ON_DEAL,
  ...LABELS,
  id: v.string(),
  try: count(),
  result: v.picklist(RESULTS),
  at: TimeSchema,
  elapsed: count(),
  moves: count(),
  helped: v.boolean(),
  origin: v.picklist(["numbered", "typed", "daily", "past-day"]),
  setSuits: v.boolean(),
  ending: v.optional(v.string()),
  heads: v.optional(HeadsSchema),
  score: v.optional(count()),
  redeals: v.optional(count()),
  undos: v.optional(count()),
  setbacks: v.optional(count()),
  uncounted: v.optional(v.literal(true)),
} satisfies EntriesFor<Ended>;

export const EventSchema: v.GenericSchema<unknown, HistoryEvent> = v.variant("kind", [
  v.object(ENDED),
  v.object(BEGUN),
  v.object({ kind: v.literal("resumed"), ...ON_DEAL, id: v.string() }),
  v.object({ kind: v.literal("helped"), ...ON_DEAL }),
  v.object({ kind: v.literal("imported"), ...STAMP, from: v.string(), upTo: OrderSchema }),
]);

/** Any event, with all of its fields, even one of a kind that this release does not know. */
export const AnyEventSchema = v.looseObject(STAMP);
export type AnyEvent = HistoryEvent | v.InferOutput<typeof AnyEventSchema>;
