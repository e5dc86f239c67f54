import { expect, test } from "vitest";
import { compare, resultOn, talliesOf } from "./comparison.ts";

const skill = { genre: "skill", fullScore: 36, defaults: { suits: null, fill: "right" } };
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
  ["elapsed", win({ elapsed: 999 }), win({ elapsed: 1000 })],
])("%s outweighs all that follows it", (by, better, worse) => {
  expect(compare(skill, better, worse)).toEqual({ verdict: "better", by });
  expect(compare(skill, worse, better)).toEqual({ verdict: "worse", by });
});

test.each([
  ["equal losses, however they came", skill, loss(20), loss(20, { helped: true, try: 3, elapsed: 9000 })],
  ["time, in a game of luck", luck, win({ elapsed: 1000 }), win({ elapsed: 90_000 })],
  ["time within one second", skill, win({ elapsed: 1000 }), win({ elapsed: 1999 })],
])("a draw: %s", (_, game, one, other) => expect(compare(game, one, other)).toEqual({ verdict: "draw" }));

test("the first win under the same rules stands, and until then the latest loss", () => {
  const setup = { game: skill, options: skill.defaults };
  const tries = [
    { try: 1, result: "lost", score: 30 },
    { try: 2, result: "won", rules: { fill: "both" } },
    { try: 3, result: "lost", score: 12 },
    { try: 4, result: "left", score: 20 },
    { try: 5, result: "won" },
    { try: 6, result: "won" },
  ];
  expect(resultOn(setup, [{ try: 1, result: null }])).toBeUndefined();
  expect(resultOn(setup, tries.slice(0, 4))).toEqual(loss(12, { try: 3 }));
  expect(resultOn(setup, tries)).toEqual(win({ try: 5 }));
});

test("a tally joins the spellings of a name", () => {
  const games = [
    ["Anna", loss(20), win()],
    ["anna", win(), win()],
    ["Ugo", win(), loss(3)],
    ["ANNA", win(), undefined],
  ].map(([name, performance, own]) => ({ name, setup: { game: skill }, performance, own }));
  expect(talliesOf(games, ({ own }) => own)).toEqual([
    { name: "Anna", better: 1, draw: 1, worse: 0, open: 1 },
    { name: "Ugo", better: 0, draw: 0, worse: 1, open: 0 },
  ]);
});
