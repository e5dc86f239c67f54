import { expect, test } from "vitest";
import { bestOfTries, compareFigures, compareRanks } from "./performance.ts";
import { rankingOf } from "./ranking.ts";
import { pointsFor, winnersOfDay } from "./week.ts";

const skill = { id: "skill", genre: "skill", fullScore: 36, defaults: { suits: null, fill: "right" } };
const luck = { ...skill, genre: "luck" };
const win = (figures) => ({
  won: true,
  try: 1,
  score: 36,
  helped: false,
  redeals: 0,
  undos: 0,
  elapsed: 0,
  ...figures,
});
const loss = (score, figures) => win({ won: false, score, ...figures });

test.each([
  ["won", win({ helped: true, try: 9 }), loss(35)],
  ["score", loss(20, { helped: true, try: 9 }), loss(19)],
  ["helped", win({ try: 9, redeals: 3, undos: 9, elapsed: 9000 }), win({ helped: true })],
  ["try", win({ redeals: 3, undos: 9, elapsed: 9000 }), win({ try: 2 })],
  ["redeals", win({ undos: 9, elapsed: 9000 }), win({ redeals: 1 })],
  ["undos", win({ elapsed: 9000 }), win({ undos: 1 })],
  ["elapsed", win({ elapsed: 0 }), win({ elapsed: 1000 })],
])("%s outweighs all that follows it", (_, better, worse) => {
  expect([compareRanks(skill, better, worse), compareRanks(skill, worse, better)]).toEqual([-1, 1]);
});

test.each([
  ["equal losses, however they came", skill, loss(20), loss(20, { helped: true, try: 3, elapsed: 9000 })],
  ["time, in a game of luck", luck, win({ elapsed: 1000 }), win({ elapsed: 90_000 })],
])("a draw: %s", (_, game, one, other) =>
  expect([compareRanks(game, one, other), compareFigures(one, other)]).toEqual([0, -1]),
);

test("the first win under the same rules stands, and until then the highest score", () => {
  const setup = { game: skill, options: skill.defaults };
  const tries = [
    { try: 1, result: "lost", score: 30 },
    { try: 2, result: "won", rules: { fill: "both" } },
    { try: 3, result: "lost", score: 12 },
    { try: 4, result: "left", score: 35 },
    { try: 5, result: "won", elapsed: 1999 },
    { try: 6, result: "won" },
  ];
  expect(bestOfTries(setup, [{ try: 1, result: null }])).toBeUndefined();
  expect(bestOfTries(setup, tries.slice(0, 4))).toEqual(loss(30));
  expect(bestOfTries(setup, tries)).toEqual(win({ try: 5, elapsed: 1000 }));
});

const people = [1, 2, 3, 4].map((id) => ({ id, ids: [id] }));
const resultsOf = (...performances) =>
  performances.map((performance, index) => ({ player: index + 1, performance }));

test("equals share a place, and the next place is skipped", () => {
  const ranking = rankingOf(luck, people, resultsOf(loss(30), win(), win({ elapsed: 9000 })));
  expect(ranking.map(({ place, player }) => [place, player])).toEqual([
    [1, 2],
    [1, 3],
    [3, 1],
  ]);
});

test.each([
  [3, skill, win({ redeals: 2 })],
  [2, skill, win({ try: 2 })],
  [2, skill, win({ undos: 5 })],
  [3, luck, win({ undos: 5 })],
  [1, skill, win({ try: 2, undos: 1 })],
  [1, luck, win({ try: 9 })],
  [1, luck, win({ helped: true })],
  [0, luck, loss(35)],
])("%i points: %#", (points, game, performance) => expect(pointsFor(game, performance)).toBe(points));

test("equal points of a day are parted only once all of their wins have arrived", () => {
  const day = "2026-12-25";
  const group = {
    daily: { game: skill, options: skill.defaults },
    points: [3, 3, 2].map((points, index) => ({ daily: "skill::right", day, player: index + 1, points })),
  };
  const winners = (...performances) =>
    winnersOfDay(group, people, day, resultsOf(...performances)).map(({ id }) => id);
  expect(winners(win({ elapsed: 9000 }))).toEqual([1, 2]);
  expect(winners(win({ elapsed: 9000 }), loss(3))).toEqual([1, 2]);
  expect(winners(win({ elapsed: 9000 }), win())).toEqual([2]);
  expect(winnersOfDay(group, people, "2026-12-24", [])).toEqual([]);
});
