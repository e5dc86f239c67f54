import { expect, test } from "vitest";
import { record } from "../../tests/records.ts";
import { calendarOf, daysOfMonth, streakOf } from "./calendar.ts";
import { newTryId } from "./record.ts";

const daily = (date, changes) => ({ day: `2026-12-${date}`, origin: "daily", deal: date, ...changes });
const calendar = (...changes) => calendarOf(changes.map((change, n) => record(n, change)));
const streak = (...changes) => streakOf(calendar(...changes), "2026-12-25");

test("the streak runs to today or yesterday, over any game, try and help", () => {
  const days = [daily(22, { game: "buchi" }), daily(23, { try: 2 }), daily(24, { helped: true })];
  expect([streak(...days), streak(...days, daily(25)), streak(...days.slice(0, 2))]).toEqual([3, 4, 0]);
});

test("a past day shows as won, but mends no streak", () => {
  const days = [daily(21), daily(22, { origin: "past-day" }), daily(23), daily(24)];
  expect([streak(...days), calendar(...days).get("2026-12-22")]).toEqual([2, "late"]);
});

test("a day that was only lost has no mark", () => {
  expect(calendar(daily(24, { result: "lost" })).size).toBe(0);
});

test("old records count by when the deal was begun", () => {
  const begunAt = (time) => ({ origin: "past-day", id: newTryId(+new Date(time), 1) });
  expect(streak(daily(24, begunAt("2026-12-24T23:58")))).toBe(1);
  expect(streak(daily(24, begunAt("2026-12-25T00:01")))).toBe(0);
  expect(streak(daily(24, { result: "lost" }), daily(24, begunAt("2026-12-25T09:00")))).toBe(1);
});

test("a month has its own days", () => {
  expect(["2028-02-29", "2026-02-01", "2026-12-31"].map((day) => daysOfMonth(day).length)).toEqual([
    29, 28, 31,
  ]);
});
