import { expect, test } from "vitest";
import { sitAt, status } from "../../../../tests/gaps-table.ts";
import { playOn } from "../../../../tests/table.ts";
import { FILLS } from "../position.ts";

const cellsOf = (app) => app.play.board.value.rows.flat();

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

test("under Montana a first place takes any 2, whose ace then heads the row", async () => {
  const app = await sitAt("?game=buchi&deal=6&fill=montana");
  const [head, gap] = app.play.board.value.rows[0];
  expect([app.play.board.value.tray, head.card, gap.wants]).toEqual([[], null, ["2B", "2C", "2D", "2S"]]);
  app.input.tapAt(head.at);
  expect(status(app)).toMatch(/^L’asso compare da solo/);
  app.input.tapAt(gap.at);
  app.input.tapAt(cellsOf(app).find(({ card }) => card === "2D").at);
  expect(app.play.board.value.rows[0].slice(0, 2).map(({ card }) => card)).toEqual(["1D", "2D"]);
});

test("a card with no move names the neighbour that would call it", async () => {
  const app = await sitAt("?game=buchi&deal=7&suits=BCDS");
  app.input.tapAt(cellsOf(app).find(({ card }) => card === "8S").at);
  expect(status(app)).toBe("Questa carta si muove solo se c’è un vuoto a sinistra del cavallo di spade.");
});
