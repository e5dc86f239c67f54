import { expect, test } from "vitest";
import { record } from "../../tests/records.ts";
import { areAllDone, bestStreakOf, calendarOf, daysOfMonth, daysOfWeek, streakOf } from "./calendar.ts";

/** A try on the deal of a day of December, begun `on` that day unless said otherwise. */
function daily(date, { on = date, ...changes } = {}) {
  const ended = record(date, { id: `${date} ${on}`, day: `2026-12-${date}`, ...changes });
  return [{ ...ended, kind: "begun", on: `2026-12-${on}` }, ended];
}

const calendar = (...tries) => calendarOf(tries.flat());
const streak = (...changes) => streakOf(calendar(...changes), "2026-12-25");

test("the streak runs to today or yesterday, over any game, try and help", () => {
  const days = [daily(22, { game: "buchi" }), daily(23, { try: 2 }), daily(24, { helped: true })];
  expect([streak(...days), streak(...days, daily(25)), streak(...days.slice(0, 2))]).toEqual([3, 4, 0]);
});

test("a past day shows as won, but mends no streak", () => {
  const days = [daily(21), daily(22, { on: 23 }), daily(23), daily(24)];
  expect([streak(...days), calendar(...days).get("2026-12-22")]).toEqual([2, "late"]);
});

test("a day that was only lost has no mark", () => {
  expect(calendar(daily(24, { result: "lost" })).size).toBe(0);
});

test("a deal begun on its day mends the streak, on whatever day it is won", () => {
  expect(streak(daily(23, { result: "lost" }), daily(24), daily(23, { on: 25 }))).toBe(2);
});

test("after a flight westward, the day that was done before it still counts", () => {
  expect([streak(daily(24), daily(25), daily(26)), streak(daily(26)), streak(daily(27))]).toEqual([3, 1, 0]);
});

test("a week runs from Monday, over the end of a year too, and a late day does not fill it", () => {
  const week = daysOfWeek("2027-01-03");
  expect([week[0], week[6], daysOfWeek("2026-12-28")]).toEqual(["2026-12-28", "2027-01-03", week]);
  const days = [21, 22, 24, 25, 26, 27].map((date) => daily(date));
  const [full, late] = [calendar(...days, daily(23)), calendar(...days, daily(23, { on: 24 }))];
  expect([full, late].map((marks) => areAllDone(marks, daysOfWeek("2026-12-25")))).toEqual([true, false]);
  expect([full, late, calendar()].map(bestStreakOf)).toEqual([7, 4, 0]);
});

test("a month has its own days", () => {
  expect(["2028-02-29", "2026-02-01", "2026-12-31"].map((day) => daysOfMonth(day).length)).toEqual([
    29, 28, 31,
  ]);
});
