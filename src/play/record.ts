import { hashText } from "../cards/shuffle.ts";
import type { Fill } from "../games/gaps/position.ts";
import { localDay } from "./daily.ts";
import { isBetter, isCardMove, type Result, type Save, tryNumber } from "./session.ts";
import { dealKey, type GameId } from "./setup.ts";

/** The one record of a try. */
export interface TryRecord {
  readonly id: string;
  readonly game: GameId;
  /** A hash of the cards, equal for the tries of one deal. */
  readonly deal: number;
  readonly result: Result;
  /** When it was decided, in milliseconds since 1970. */
  readonly at: number;
  readonly elapsed: number;
  readonly moves: number;
  readonly try: number;
  readonly helped: boolean;
  readonly origin: "numbered" | "typed" | "daily" | "past-day";
  readonly day?: string;
  readonly setSuits: boolean;
  readonly fill: Fill;
  readonly redeals: number;
}

/** Null before the first card move: a game without a move is not counted. */
export function recordOf(save: Save, result: Result, now: Date): TryRecord | null {
  if (save.tryId === null) return null;
  const { game, deal, day, options } = save.setup;
  const key = dealKey(save.setup);
  const dailyOrigin = day === localDay(now) ? "daily" : "past-day";
  return {
    id: save.tryId,
    game,
    deal: hashText(key) * 2 ** 20 + (hashText(key, 1) >>> 12),
    result,
    at: now.getTime(),
    elapsed: save.elapsed,
    moves: save.moves.filter(isCardMove).length,
    try: tryNumber(save),
    helped: save.helped,
    origin: day ? dailyOrigin : deal ? "numbered" : "typed",
    ...(day && { day }),
    setSuits: options.suits !== null,
    fill: options.fill,
    redeals: options.redeals,
  };
}

/** One record a try: the better result stands, and of two equal ones the first. So merging twice changes nothing. */
export function mergeRecords(known: readonly TryRecord[], added: readonly TryRecord[]): TryRecord[] {
  const byId = new Map(known.map((record) => [record.id, record]));
  for (const record of added) {
    const rival = byId.get(record.id);
    if (!rival || isBetter(record.result, rival.result)) byId.set(record.id, record);
  }
  return [...byId.values()];
}
