import { expect, test } from "vitest";
import { sitAt, status } from "../../../../tests/gaps-table.ts";
import { playOn } from "../../../../tests/table.ts";
import { FILLS } from "../position.ts";

const cellsOf = (table) => table.board.value.rows.flat();

test.each(FILLS.flatMap((fill) => ["it", "en"].map((lang) => [fill, lang])))(
  "under %s, in %s, every refusal has its words, for rows and for columns",
  async (fill, lang) => {
    const table = await sitAt(`?game=buchi&deal=6&suits=BCDS&fill=${fill}&lang=${lang}`);
    const said = new Set();
    for (let turn = 0; turn < 6; turn++, playOn(table, 3)) {
      table.isUpright.value = turn % 2 === 1;
      for (const from of [null, table.choices.value[0]?.from]) {
        for (const { at } of cellsOf(table))
          said.add(table.view.value.refusal(table.game.value.refusal(table.state.value, from, at)));
      }
    }
    expect(said.size).toBeGreaterThan(10);
    for (const words of said) expect(words).toMatch(/^(?!.*undefined)[A-Z].+\.$/);
  },
);

test("under Montana a first place takes any 2, whose ace then heads the row", async () => {
  const table = await sitAt("?game=buchi&deal=6&fill=montana");
  const [head, gap] = table.board.value.rows[0];
  expect([table.board.value.tray, head.card, gap.wants]).toEqual([[], null, ["2B", "2C", "2D", "2S"]]);
  table.tapAt(head.at);
  expect(status(table)).toMatch(/^L’asso compare da sé/);
  table.tapAt(gap.at);
  table.tapAt(cellsOf(table).find(({ card }) => card === "2D").at);
  expect(table.board.value.rows[0].slice(0, 2).map(({ card }) => card)).toEqual(["1D", "2D"]);
});

test("a card with no move names the neighbour that would call it", async () => {
  const table = await sitAt("?game=buchi&deal=7&suits=BCDS");
  table.tapAt(cellsOf(table).find(({ card }) => card === "8S").at);
  expect(status(table)).toBe("Questa carta si muove solo se c’è un vuoto a sinistra del cavallo di spade.");
});
