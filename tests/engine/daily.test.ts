import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { addDays, dailySetup, localDay } from "../../src/engine/daily.ts";
import { deal, solve, start } from "../../src/index.ts";
import { gameNamed } from "../table.ts";

const dealOf = async (id, days) => (await dailySetup(gameNamed(id), addDays("2026-01-01", days))).deal;

test.each([
  ["rimpiattino", 1000000361, "d87057e3e400c396"],
  ["enigma", 2000016441, "db8c2990a407a73c"],
  ["lacune", 3000003957, "62f9c430f1b6849a"],
  ["buchi", 4000001030, "ec5c8e74689e97bf"],
  ["montana", 3500001879, "dcedca961e8c4f89"],
])("the daily deals of %s may never change", async (id, atChristmas, hash) => {
  const game = { ...gameNamed(id), deal: () => [] };
  const deals = [];
  for (let days = 0; days < 3653; days++)
    deals.push((await dailySetup(game, addDays("2026-01-01", days))).deal);
  expect((await dailySetup(game, "2026-12-25")).deal).toBe(atChristmas);
  expect(createHash("sha256").update(deals.join()).digest("hex").slice(0, 16)).toBe(hash);
});

test("the list covers ten years, then repeats", async () => {
  const [first, last, before, after] = await Promise.all(
    [0, 3652, -1, 3653].map((days) => dealOf("buchi", days)),
  );
  expect([after, before]).toEqual([first, last]);
  expect(last).not.toBe(first);
});

test.each([["rimpiattino"], ["enigma"], ["lacune"], ["buchi"], ["montana"]])(
  "a sample of the days of %s can be won",
  async (id) => {
    for (let days = 0; days < 3653; days += 149) {
      const state = start(id, deal(id, await dealOf(id, days)));
      expect(solve(state, { nodes: 2_000_000 }).verdict).toBe("winnable");
    }
  },
);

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
  expect(localDay(Date.parse(time))).toBe(day);
  expect(addDays(addDays(day, 1), -1)).toBe(day);
});
