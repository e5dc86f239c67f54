import { expect, test } from "vitest";
import { record } from "../../tests/records.ts";
import { recordsOf } from "./history.ts";
import { statisticsOf, suggestedLevel } from "./statistics.ts";

const records = (...changes) => changes.map((change, n) => record(n, change));
const of = (...changes) => statisticsOf(records(...changes), () => true);

test("a try that was left is a loss, and helped games are counted apart", () => {
  expect(of({}, { result: "left" }, { helped: true })).toMatchObject({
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
      { origin: "typed", ...fast },
      {},
    ),
  ).toMatchObject({
    streak: 1,
    bestStreak: 2,
    bestTime: 5000,
    fewestMoves: 36,
  });
});

test("a win is clean with no help, no undo and no wrong answer, and an old record does not tell", () => {
  expect(
    of({ undos: 0 }, { undos: 1 }, { undos: 0, helped: true }, { undos: 0, setbacks: 1 }, {}).clean,
  ).toBe(1);
});

test("a second try does not pass for a first one where the first is filtered out", () => {
  const all = records({ deal: 1, result: "lost" }, { deal: 1, try: 2, level: "easy" });
  expect(statisticsOf(all, ({ level }) => level === "easy")).toMatchObject({
    unhelped: { won: 1 },
    streak: 0,
  });
});

test("three unhelped wins suggest the next level, until it has been tried", () => {
  const easy = { level: "easy" };
  const after = (level, ...changes) => suggestedLevel(records(...changes), "rimpiattino", level);
  expect(after("easy", easy, easy, { ...easy, helped: true })).toBeNull();
  expect(after("easy", easy, easy, easy)).toBe("medium");
  expect(after("easy", easy, easy, easy, { level: "medium", result: "lost" })).toBeNull();
  expect(after("hard", ...Array(3).fill({ level: "hard" }))).toBeNull();
});

test("a try has one record: a win replaces a loss, never the other way round", () => {
  const [lost, won] = [record(1, { result: "lost" }), record(1)];
  expect(recordsOf([lost, won, won])).toEqual([won]);
  expect(recordsOf([won, lost, record(1, { elapsed: 1 })])).toEqual([won]);
});

test("deals are solved once, at any try, and a typed one like any other", () => {
  const lost = { result: "lost", score: 20 };
  const typed = { origin: "typed", score: 36 };
  expect(
    of({ score: 36 }, { ...lost, deal: 7 }, { deal: 7, try: 2 }, { deal: 7, try: 3 }, lost, typed, {
      helped: true,
    }),
  ).toMatchObject({ solved: 4, solvedAtFirstTry: 2, meanScore: 112 / 4 });
});

test("an import carries the longer streak over, and counts a deal won on both devices once", () => {
  const imported = { kind: "imported", from: "phone", upTo: 2 };
  const phone = [{ device: "phone" }, { device: "phone", deal: 9 }, { device: "phone", deal: 8 }];
  expect(of(...phone, { result: "lost" })).toMatchObject({ streak: 0, bestStreak: 3 });
  expect(of(...phone, imported, { deal: 9 }, {})).toMatchObject({ streak: 4, bestStreak: 4 });
  expect(of(...phone, imported, { result: "left" })).toMatchObject({ streak: 0, bestStreak: 3 });
});
