import { expect, test } from "vitest";
import { record } from "../../tests/records.ts";
import { mergeRecords, recordOf } from "../play/record.ts";
import { begin } from "../play/session.ts";
import { dailySetup } from "../play/daily.ts";
import { statisticsOf } from "../play/statistics.ts";

const of = (...changes) =>
  statisticsOf(
    changes.map((change, n) => record(n, change)),
    "rimpiattino",
    "2026-12-25",
  );
const daily = (day, origin = "daily") => ({ day: `2026-12-${day}`, origin });

test("a try that was left is a loss, and helped games are counted apart", () => {
  expect(of({}, { result: "left" }, { helped: true }, { game: "buchi" })).toMatchObject({
    unhelped: { played: 2, won: 1 },
    helped: { played: 1, won: 1 },
  });
});

test("streaks and bests count unhelped first tries only", () => {
  const fast = { elapsed: 1, moves: 1 };
  expect(
    of(
      {},
      { elapsed: 5000 },
      { result: "lost" },
      { try: 2, ...fast },
      { helped: true, ...fast },
      { deal: 2, ...fast },
      {},
    ),
  ).toMatchObject({
    streak: 1,
    bestStreak: 2,
    bestTime: 5000,
    fewestMoves: 36,
  });
});

test("the chart leaves out what chance did not decide", () => {
  expect(of({ result: "lost" }, daily(25), { origin: "typed" }, { setSuits: true }, {}).byChance).toEqual([
    false,
    true,
  ]);
});

test("a past day mends no streak", () => {
  expect(of(daily(21), daily(23), daily(24), daily(22, "past-day"))).toMatchObject({
    dayStreak: 2,
    streak: 3,
  });
  const save = { ...begin(dailySetup("buchi", "2026-12-24")), tryId: "a" };
  expect([24, 25].map((date) => recordOf(save, "won", new Date(2026, 11, date, 12)).origin)).toEqual([
    "daily",
    "past-day",
  ]);
});

test("a try has one record: a win replaces a loss, never the other way round", () => {
  const [lost, won] = [record(1, { result: "lost" }), record(1)];
  expect(mergeRecords([lost], [won, won])).toEqual([won]);
  expect(mergeRecords([won], [lost, record(1, { elapsed: 1 })])).toEqual([won]);
});
