import { createHash } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { PLAY_NODES, solveDeal } from "../../src/games/gaps/grade.ts";
import { winningArrangements } from "../../src/games/rimpiattino/arrangements.ts";
import table from "../../src/play/daily-deals.json" with { type: "json" };
import { addDays, dailySetup, localDay } from "../../src/play/daily.ts";
import { GAME_IDS } from "../../src/play/setup.ts";

afterEach(() => vi.unstubAllEnvs());

test("the daily deals may never change", () => {
  expect(GAME_IDS.map((game) => dailySetup(game, "2026-12-25").deal)).toEqual([
    1000000361, 2000016441, 3000003957, 4000001030,
  ]);
  expect(createHash("sha256").update(JSON.stringify(table)).digest("hex")).toBe(
    "b809497e3c921872bd253400df346f4bc2fa3999fd3f6950f154aadb2cc51561",
  );
});

test("the table covers ten years, then repeats", () => {
  const deal = (days) => dailySetup("buchi", addDays("2026-01-01", days)).deal;
  expect([deal(3653), deal(-1)]).toEqual([deal(0), deal(3652)]);
  expect(deal(3652)).not.toBe(deal(0));
});

test("a sample of days is winnable within the budget of the page", () => {
  for (let days = 0; days < 3653; days += 37) {
    const [rimpiattino, enigma, ...gaps] = GAME_IDS.map((game) =>
      dailySetup(game, addDays("2026-01-01", days)),
    );
    expect(winningArrangements(rimpiattino.layout)).not.toEqual([]);
    expect(winningArrangements(enigma.layout)).toHaveLength(1);
    for (const { game, deal } of gaps)
      expect(solveDeal(game, "right", deal, PLAY_NODES).verdict).toBe("winnable");
  }
});

test.each([
  ["2026-03-28T22:59:00Z", "2026-03-28"],
  ["2026-03-28T23:00:00Z", "2026-03-29"],
  ["2026-03-29T21:59:00Z", "2026-03-29"],
  ["2026-03-29T22:00:00Z", "2026-03-30"],
  ["2026-10-24T22:00:00Z", "2026-10-25"],
  ["2026-10-25T22:59:00Z", "2026-10-25"],
  ["2026-10-25T23:00:00Z", "2026-10-26"],
])("in Rome, across daylight saving, %s is %s", (time, day) => {
  vi.stubEnv("TZ", "Europe/Rome");
  expect(localDay(new Date(time))).toBe(day);
  expect(addDays(addDays(day, 1), -1)).toBe(day);
});
