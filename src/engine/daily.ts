import { GameError, quote } from "../cards/error.ts";
import type { Game, Options } from "./game.ts";
import type { Level } from "./level.ts";
import { listedSetup, numberedSetup, type Setup } from "./setup.ts";

// Days are calendar dates, `2026-12-25`. Their arithmetic runs in UTC, where every day has 24 hours.
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const FIRST_DAY = "2026-01-01";

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export function localDay(time: number): string {
  const date = new Date(time);
  return dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

/** The date where it is latest on Earth, 14 hours ahead of Greenwich. */
export const latestDay = (time: number): string => dayAt(time + 14 * HOUR);

export const addDays = (day: string, count: number): string => dayAt(Date.parse(day) + count * DAY);

export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && dayAt(time) === text;
}

export function readDay(text: string, latest: string): string {
  if (!isDay(text)) throw new GameError("bad-day", `A day is written as 2026-12-25, not ${quote(text)}.`);
  if (text > latest) throw new GameError("future-day", `The deal of ${text} is not out yet.`);
  return text;
}

/** A day's place in a list of deals, which repeats in both directions. */
export function turnOf(day: string, length: number): number {
  const offset = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY;
  return ((offset % length) + length) % length;
}

/** It is played under `rules` as far as it holds under them. */
export async function dailySetup(
  game: Game,
  day: string,
  level?: Level,
  rules: Partial<Options> = {},
): Promise<Setup> {
  const options = game.settle({ ...rules, suits: null }, "day");
  if (level && game.lists.levels.includes(level)) {
    const deals = await game.lists.deals(level, options);
    return { ...listedSetup(game, deals[turnOf(day, deals.length)], level, options), day };
  }
  const { default: steps } = await game.lists.days();
  const deal = steps.slice(0, turnOf(day, steps.length) + 1).reduce((sum, step) => sum + step);
  return { ...numberedSetup(game, deal), options, day };
}
