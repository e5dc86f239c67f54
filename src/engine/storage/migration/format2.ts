import * as v from "valibot";
import { addDays, localDay } from "../../daily.ts";
import type { Game } from "../../game.ts";
import { type HistoryEvent, isBetterEnd, THIS_DEVICE } from "../../history.ts";
import { dealOf, labelsOf } from "../../record.ts";
import { count } from "../../schemas.ts";
import { notesOf } from "../../session.ts";
import { settingsSchema } from "../../settings.ts";
import type { ChosenSettings } from "../contents.ts";
import { DaySchema, HeadsSchema, TimeSchema } from "../format.ts";
import { checkMoves, decodeSave, type StoredSave } from "../save.ts";
import { checkSettings } from "./format3.ts";

// Format 2, as it was released. A deal's past lay half in its saves and half in the records of its tries.

const ResultSchema = v.picklist(["left", "lost", "won"]);
const LevelSchema = v.picklist(["easy", "medium", "hard"]);

const RecordSchema = v.object({
  id: v.string(),
  game: v.string(),
  deal: count(),
  result: ResultSchema,
  at: TimeSchema,
  elapsed: count(),
  moves: count(),
  try: count(),
  helped: v.boolean(),
  origin: v.picklist(["numbered", "typed", "daily", "past-day"]),
  day: v.optional(DaySchema),
  level: v.optional(LevelSchema),
  undos: v.optional(count()),
  setbacks: v.optional(count()),
  setSuits: v.boolean(),
  rules: v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
  /** Which import brought it, counted from 1. */
  arrival: v.optional(count()),
  /** The leaving was taken back. */
  withdrawn: v.optional(v.literal(true)),
});

const TrySchema = v.object({
  id: v.string(),
  heads: HeadsSchema,
  result: v.nullable(ResultSchema),
  score: v.optional(count()),
  undos: v.optional(count()),
  setbacks: v.optional(count()),
  helped: v.optional(v.boolean()),
  leftAt: v.optional(TimeSchema),
});

const SaveSchema = v.looseObject({
  tries: v.array(TrySchema),
  tryId: v.nullable(v.string()),
  helped: v.boolean(),
  begunOn: v.nullable(DaySchema),
  played: TimeSchema,
});

export type OldRecord = v.InferOutput<typeof RecordSchema>;
type OldTry = v.InferOutput<typeof TrySchema>;

/** A save in the present format, and the part of its deal's past that it held. */
export interface OldSave extends Pick<v.InferOutput<typeof SaveSchema>, "tries" | "helped" | "begunOn"> {
  readonly save: StoredSave;
}

/** A try's id starts with the time of its first move. */
export const timeOfTry = (id: string): number | null => (/^\w{9}-/.test(id) ? parseInt(id, 36) : null);

// Each of the three readers throws on damage.

export const readRecord = (data: unknown): OldRecord => v.parse(RecordSchema, data, { abortEarly: true });

export function readSave(games: readonly Game[], data: unknown): OldSave {
  const old = v.parse(SaveSchema, data, { abortEarly: true });
  const { tries, tryId, helped, begunOn, played } = old;
  const own = tries.find(({ id }) => id === tryId);
  const added = { begun: false, result: own?.result ?? null, left: own?.leftAt ?? 0, playedAt: played };
  const table = decodeSave(games, { ...old, ...added, previous: null });
  const begun = tryId !== null || notesOf(table).length > 0 || (begunOn !== null && tries.length === 0);
  const previous = old.previous === null ? null : readSave(games, old.previous).save;
  return { save: checkMoves({ ...table, begun, previous }), tries, helped, begunOn };
}

/** `grade` came from format 1: one level for Lacune and Buchi, null for any. It stood until the player chose again. */
export function readSettings(games: readonly Game[], old: ChosenSettings): ChosenSettings {
  const { grade, lessonsSeen, ...rest } = old;
  const settings: ChosenSettings = lessonsSeen === undefined ? rest : { ...rest, tipsSeen: lessonsSeen };
  v.parse(settingsSchema(games), checkSettings(settings), { abortEarly: true });
  if (grade === undefined) return settings;
  const level = v.parse(v.nullable(LevelSchema), grade) ?? "any";
  return { ...settings, levels: { lacune: level, buchi: level, ...(settings.levels as object) } };
}

/** Devices had no ids, so one is named after its first record, and has the same name in its later backups. */
export function deviceOf(records: readonly OldRecord[]): string {
  const [first] = [...records].sort((a, b) => a.at - b.at);
  return `before-${first?.id ?? "any"}`;
}

/** Comes after an event of the same millisecond. */
const justAfter = (time: number): number => time + 0.5;

/** `records` are those of one device, in order. */
function eventsOfRecords(
  records: readonly OldRecord[],
  device: string,
  tries: ReadonlyMap<string, OldTry>,
): HistoryEvent[] {
  const idsByDeal = new Map<number, Set<string>>();
  return records.flatMap(({ withdrawn, ...record }): HistoryEvent[] => {
    const { id, game, deal, at, rules, day, level, origin } = record;
    if (withdrawn) return [{ kind: "resumed", game, deal, id, device, order: justAfter(at) }];
    // Once a deal's save had been evicted, its tries were counted from 1 again.
    const ids = idsByDeal.get(deal) ?? new Set();
    idsByDeal.set(deal, ids.add(id));
    const saved = tries.get(id);
    const ended: HistoryEvent = {
      kind: "ended",
      ...record,
      try: Math.max(record.try, ids.size),
      ...(saved?.result === record.result && { heads: saved.heads, score: saved.score }),
      device,
      order: at,
    };
    if (!day) return [ended];
    // Format 1 told only whether a try ended on its day, but the id tells when it began.
    const begunAt = timeOfTry(id);
    const on = origin === "daily" ? day : begunAt ? localDay(begunAt) : addDays(day, 1);
    return [{ kind: "begun", game, deal, rules, day, level, on, device, order: at }, ended];
  });
}

function eventsOfSave(
  { save, tries, helped, begunOn }: OldSave,
  numbers: Map<string, number>,
): HistoryEvent[] {
  const { setup, storedSeq: updated } = save;
  const onDeal = { ...dealOf(setup), device: THIS_DEVICE, order: updated };
  const labelled = { ...onDeal, ...labelsOf(setup) };
  const begun = { kind: "begun", ...labelled, given: setup.given, on: begunOn ?? localDay(updated) } as const;
  const events: HistoryEvent[] = helped ? [{ kind: "helped", ...onDeal }] : [];
  if (begunOn || save.begun) events.push(begun);
  for (const [index, { id, result, heads, score, undos, setbacks, ...own }] of tries.entries()) {
    const numbered = { id, try: numbers.get(id) ?? index + 1 };
    events.push({ ...begun, ...numbered, order: Math.min(timeOfTry(id) ?? updated, updated) });
    if (!result || numbers.has(id)) continue;
    // It has no record: it was on a stage, or the statistics have been cleared.
    events.push({
      kind: "ended",
      ...labelled,
      ...{ ...numbered, result, heads, score, undos, setbacks, helped: own.helped ?? helped },
      ...{ at: updated, elapsed: 0, moves: 0, origin: "typed", setSuits: false, uncounted: true },
    });
  }
  return events;
}

/** Each import becomes a device of its own, so that its losses still break no streak. */
export function historyOf(saves: readonly OldSave[], records: readonly OldRecord[]): HistoryEvent[] {
  const tries = new Map<string, OldTry>();
  for (const own of saves.flatMap(({ tries }) => tries))
    if (isBetterEnd(own, tries.get(own.id))) tries.set(own.id, own);

  const byArrival = new Map<number, OldRecord[]>();
  for (const { arrival = 0, ...record } of [...records].sort((a, b) => a.at - b.at))
    if (!byArrival.get(arrival)?.push(record)) byArrival.set(arrival, [record]);

  const recorded = [...byArrival].flatMap(([arrival, group]): HistoryEvent[] => {
    if (arrival === 0) return eventsOfRecords(group, THIS_DEVICE, tries);
    const [from, upTo] = [deviceOf(group), group[group.length - 1].at];
    const imported = { kind: "imported", from, upTo, device: THIS_DEVICE, order: justAfter(upTo) } as const;
    return [...eventsOfRecords(group, from, tries), imported];
  });
  const numbers = new Map<string, number>();
  for (const event of recorded) if (event.kind === "ended") numbers.set(event.id, event.try);
  return [...recorded, ...saves.flatMap((save) => eventsOfSave(save, numbers))];
}
