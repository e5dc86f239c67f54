import { expect, test } from "vitest";
import { sitAt, status } from "../../../../tests/gaps-table.ts";
import { playOn } from "../../../../tests/table.ts";
import { ROWS } from "../../../cards/place.ts";
import { FILLS, runOf } from "../position.ts";
import { solve } from "../solver/solve.ts";

const cellsOf = (app) => app.play.board.value.rows.flat();
const placeOf = (app, wanted) => cellsOf(app).find(({ card }) => card === wanted).at;

test.each(FILLS.flatMap((fill) => ["it", "en"].map((lang) => [fill, lang])))(
  "under %s, in %s, every refusal has its words, for rows and for columns",
  async (fill, lang) => {
    const app = await sitAt(`?game=buchi&deal=6&suits=BCDS&fill=${fill}&lang=${lang}`);
    const said = new Set();
    for (let turn = 0; turn < 6; turn++, playOn(app, 3)) {
      app.isUpright.value = turn % 2 === 1;
      for (const from of [null, app.play.choices.value[0]?.from]) {
        for (const { at } of cellsOf(app))
          said.add(
            app.views.current.value.refusal(app.play.game.value.refusal(app.play.state.value, from, at)),
          );
      }
    }
    expect(said.size).toBeGreaterThan(10);
    for (const words of said) expect(words).toMatch(/^(?!.*undefined)[A-Z].+\.$/);
  },
);

test("under Montana the rows have no heads, and a first place takes any 2", async () => {
  const app = await sitAt("?game=buchi&deal=6&fill=montana");
  const { rows, tray } = app.play.board.value;
  expect([tray, rows.map((row) => row.length), rows[0][0].wants]).toEqual([
    [],
    [10, 10, 10, 10],
    ["2B", "2C", "2D", "2S"],
  ]);
  app.input.tapAt({ row: 1, place: 1 });
  app.input.tapAt(placeOf(app, "2D"));
  expect(placeOf(app, "2D")).toEqual({ row: 1, place: 1 });
});

test.each([
  ["right", "6C", ["7C"]],
  ["right", "10C", []],
  ["left", "6C", ["5C"]],
  ["left", "2C", ["1C"]],
  ["left", "1C", ["2C"]],
  ["both", "6C", ["5C", "7C"]],
  ["both", "10C", ["9C"]],
  ["montana", "3S", ["2S"]],
  ["addiction", "2S", []],
])("under %s, pointing at %s marks %j", async (fill, card, neighbours) => {
  const app = await sitAt(`?game=buchi&deal=7&suits=BCDS&fill=${fill}`);
  app.selection.peeked.value = placeOf(app, card);
  expect(app.views.current.value.marks().neighbour).toEqual(neighbours.map((each) => placeOf(app, each)));
});

test.each(["right", "left", "addiction"])(
  "under %s, the end of a run also marks the card that extends it",
  async (fill) => {
    const app = await sitAt(`?game=buchi&level=easy&fill=${fill}`);
    const { moves } = solve(app.play.state.value);
    const runOfTwo = () => ROWS.find((row) => runOf(app.play.state.value, row).length === 2);
    while (!runOfTwo()) app.play.makeMoves(moves.shift());
    const suit = app.play.state.value.heads[runOfTwo() - 1];
    const [inner, end, next] = (fill === "right" ? [10, 9, 8] : [2, 3, 4]).map((rank) =>
      placeOf(app, rank + suit),
    );
    const marked = (at) => ((app.selection.peeked.value = at), app.views.current.value.marks().neighbour);
    expect(marked(end)).toEqual([inner, next]);
    expect(marked(inner)).not.toContainEqual(next);
  },
);

test("a card with no move names and marks the neighbour that would call it", async () => {
  const app = await sitAt("?game=buchi&deal=7&suits=BCDS");
  app.input.tapAt(placeOf(app, "8S"));
  expect(status(app)).toBe("Questa carta si muove solo se c’è un vuoto a sinistra del cavallo di spade.");
  expect(app.views.current.value.marks().neighbour).toEqual([placeOf(app, "9S")]);
});
