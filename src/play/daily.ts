import { GameError, quote } from "../cards/error.ts";
import table from "./daily-deals.json" with { type: "json" };
import { type GameId, numberedSetup, type Setup } from "./setup.ts";

// Days are calendar dates, `2026-12-25`. Their arithmetic runs in UTC, where every day has 24 hours.
const DAY = 86_400_000;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export const localDay = (now: Date): string =>
  dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const addDays = (day: string, count: number): string => dayAt(Date.parse(day) + count * DAY);

export function readDay(text: string, today: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  if (Number.isNaN(time) || dayAt(time) !== text) {
    throw new GameError("bad-day", `A day is written as 2026-12-25, not ${quote(text)}.`);
  }
  if (text > today) throw new GameError("future-day", `The deal of ${text} is not out yet.`);
  return text;
}

/** The table holds each deal number as a step from the one before, and repeats in both directions. */
export function dailySetup(game: GameId, day: string): Setup {
  const steps = table[game];
  const offset = (Date.parse(day) - Date.parse(table.first)) / DAY;
  const index = ((offset % steps.length) + steps.length) % steps.length;
  const deal = steps.slice(0, index + 1).reduce((sum, step) => sum + step);
  return { ...numberedSetup(game, deal), day };
}
