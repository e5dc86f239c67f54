import type { Arrangement, Heads } from "../cards/suits.ts";
import type { Level } from "./level.ts";

// The history is a list of events that only grows. Two tabs or two devices merge theirs by taking every
// event of both, and all that the page says of the past is worked out from the list.

/** From worst to best. `left` is a try given up for a restart or a new game: a loss that can be taken back. */
export const RESULTS = ["left", "lost", "won"] as const;
export type Result = (typeof RESULTS)[number];

type End = Pick<Try, "result" | "score">;

/** The better result or, of two losses, the higher score. */
export function isBetterEnd(a: End, b: End = { result: null }): boolean {
  const rank = ({ result }: End): number => (result ? RESULTS.indexOf(result) : -1);
  return a.result === "lost" && b.result === "lost" ? (a.score ?? 0) > (b.score ?? 0) : rank(a) > rank(b);
}

/** The device that reads the history. Others have the id that their backups carry. */
export const THIS_DEVICE = "";

export interface Stamp {
  readonly device: string;
  /** Grows with every event on a device, whatever its clock does. See `Store.nextOrder`. */
  readonly order: number;
}

interface OnDeal {
  readonly game: string;
  /** A hash of the cards, equal for the tries of one deal. */
  readonly deal: number;
}

/** What the deal was played as. */
interface Labels {
  /** The game's options, but for the suits. */
  readonly rules: Readonly<Record<string, string | number | null>>;
  readonly day?: string;
  readonly level?: Level;
}

/** The first move of a try or, with no `id`, a first note or discovery. */
export interface Begun extends OnDeal, Labels {
  readonly kind: "begun";
  /** The date on the player's calendar. */
  readonly on: string;
  readonly given?: Arrangement;
  readonly id?: string;
  readonly try?: number;
}

/** How a try ended. An optional figure is missing where an earlier release did not keep it. */
export interface Ended extends OnDeal, Labels {
  readonly kind: "ended";
  readonly id: string;
  /** Its number among the tries of its deal that were known when it began. It never changes. */
  readonly try: number;
  readonly result: Result;
  /** By the device's clock, in milliseconds since 1970. Nothing is sorted by it. */
  readonly at: number;
  readonly elapsed: number;
  readonly moves: number;
  readonly helped: boolean;
  /** A day's deal is `daily` if it was begun by the end of its day. A shared position is `typed`. */
  readonly origin: "numbered" | "typed" | "daily" | "past-day";
  /** The suits were set, and were neither those of the deal nor the player's usual ones. */
  readonly setSuits: boolean;
  /** After `Game.endingOf`. */
  readonly ending?: string;
  readonly heads?: Heads;
  readonly score?: number;
  /** Those that were used. */
  readonly redeals?: number;
  readonly undos?: number;
  readonly setbacks?: number;
  /** Part of its deal's past, but of no statistics: a stage, or a try from before they were cleared. */
  readonly uncounted?: true;
}

/** The leaving of a try was taken back. */
export interface Resumed extends OnDeal {
  readonly kind: "resumed";
  readonly id: string;
}

export interface Helped extends OnDeal {
  readonly kind: "helped";
}

/** A backup of the device `from` was imported, which held that device's events up to the order `upTo`. */
export interface Imported {
  readonly kind: "imported";
  readonly from: string;
  readonly upTo: number;
}

export type NewEvent = Begun | Ended | Resumed | Helped | Imported;
export type HistoryEvent = NewEvent & Stamp;
export type TryRecord = Ended & Stamp;

/** Sorted by `order`. */
export type History = readonly HistoryEvent[];

/** A try in progress has no more than its id and number. */
export type Try = Pick<Ended, "id" | "try"> & { readonly result: Result | null } & Partial<
    Omit<Ended, "result">
  >;

/** What the history says of one deal. */
export interface Past {
  readonly tries: readonly Try[];
  readonly helped: boolean;
  readonly beginnings: readonly Begun[];
}

export const NO_PAST: Past = { tries: [], helped: false, beginnings: [] };

/** Won with no help, no undo and no wrong answer. */
export const isClean = ({ result, helped, undos, setbacks }: Try): boolean =>
  result === "won" && !helped && undos === 0 && !setbacks;

/** A try can end more than once: blocked and then played further, or on two devices. Of equal ends the first stands. */
function replaces(record: TryRecord, known: TryRecord): boolean {
  if (record.result !== "won" || known.result !== "won") return isBetterEnd(record, known);
  return (known.helped && !record.helped) || (!isClean(known) && isClean(record));
}

/** The one record of each try that has ended, in order. */
function standingRecords(history: History): Map<string, TryRecord> {
  const records = new Map<string, TryRecord>();
  for (const event of history) {
    if (event.kind !== "ended" && event.kind !== "resumed") continue;
    const known = records.get(event.id);
    if (event.kind === "resumed") {
      if (known?.result === "left") records.delete(event.id);
    } else if (known?.result === "lost" && event.result === "lost") {
      // The loss keeps its place, so that it does not end a streak which began after it.
      if (replaces(event, known))
        records.set(event.id, { ...event, device: known.device, order: known.order });
    } else if (!known || replaces(event, known)) {
      records.delete(event.id);
      records.set(event.id, event);
    }
  }
  return records;
}

/** The records that the statistics count, in order. */
export const recordsOf = (history: History): TryRecord[] => [
  ...standingRecords(history.filter((event) => !("uncounted" in event))).values(),
];

/** From the events of one deal. */
export function pastOf(events: History): Past {
  const records = standingRecords(events);
  const tries = new Map<string, Try>();
  for (const event of events) {
    if ("try" in event && event.id && event.try && !tries.has(event.id))
      tries.set(event.id, records.get(event.id) ?? { id: event.id, try: event.try, result: null });
  }
  return {
    tries: [...tries.values()],
    helped: events.some((event) => event.kind === "helped" || (event.kind === "ended" && event.helped)),
    beginnings: events.filter((event) => event.kind === "begun"),
  };
}
