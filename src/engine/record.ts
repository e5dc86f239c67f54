import type { Level } from "./level.ts";
import { cardMovesOf, type Result, type Save, tryNumber } from "./session.ts";
import { dealHash, entriesOf } from "./setup.ts";

/** The one record of a try. Format 1 kept no `level`, `undos` or `setbacks`. */
export interface TryRecord {
  readonly id: string;
  readonly game: string;
  /** A hash of the cards, equal for the tries of one deal. */
  readonly deal: number;
  readonly result: Result;
  /** When it was decided, in milliseconds since 1970. */
  readonly at: number;
  readonly elapsed: number;
  readonly moves: number;
  readonly try: number;
  readonly helped: boolean;
  /** A day's deal is `daily` if it was begun by the end of its day. */
  readonly origin: "numbered" | "typed" | "daily" | "past-day";
  readonly day?: string;
  readonly level?: Level;
  readonly undos?: number;
  readonly setbacks?: number;
  readonly setSuits: boolean;
  /** The game's options, but for the suits. */
  readonly rules: Readonly<Record<string, string | number | null>>;
  /** Which import brought it, counted from 1. A try played on this device has none. */
  readonly arrival?: number;
}

/** A try's id starts with the time of its first move. */
export const newTryId = (now: number, random: number): string =>
  `${now.toString(36).padStart(9, "0")}-${random.toString(36)}`;

export const timeOfTry = (id: string): number | null => (/^\w{9}-/.test(id) ? parseInt(id, 36) : null);

/** Null for a stage, and before the first card move: a game without a move is not counted. */
export function recordOf(save: Save, result: Result, now: number): TryRecord | null {
  const { game, deal, day, level, stage, options, given } = save.setup;
  if (save.tryId === null || stage) return null;
  const dailyOrigin = day && save.begunOn && save.begunOn <= day ? "daily" : "past-day";
  return {
    id: save.tryId,
    game: game.id,
    deal: dealHash(save.setup),
    result,
    at: now,
    elapsed: save.elapsed,
    moves: cardMovesOf(save).length,
    try: tryNumber(save),
    helped: save.helped,
    origin: day ? dailyOrigin : deal ? "numbered" : "typed",
    ...(day && { day }),
    ...(level && { level }),
    undos: save.undos,
    setbacks: save.setbacks,
    setSuits: options.suits !== (given ?? null),
    rules: Object.fromEntries(entriesOf(options).filter(([name]) => name !== "suits")),
  };
}
