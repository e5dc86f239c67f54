import { expect, test } from "vitest";
import { record } from "../../../tests/records.ts";
import { gameNamed } from "../../../tests/table.ts";
import { statisticsOf } from "../../engine/statistics.ts";
import common from "../../kit/texts/common.it.ts";
import { figuresOf } from "./statistics-figures.ts";
import dialogs from "./texts/dialogs.it.ts";

const figures = (game, history, days = { current: 0, best: 0 }) =>
  figuresOf(
    gameNamed(game),
    statisticsOf(history, () => true),
    days,
    common,
    dialogs.statistics,
  ).map((figure) => figure.join(" "));

test("a week of dailies won at the second try shows no zero", () => {
  const history = [0, 2, 4, 6, 8, 10, 12].flatMap((n) => [
    record(n, { result: "lost" }),
    record(n + 1, { deal: n, try: 2 }),
  ]);
  expect(figures("rimpiattino", history, { current: 7, best: 7 })).toEqual([
    "Smazzate risolte 7",
    "Giorni di fila 7",
    "Giocate 14",
    "Vinte 7",
  ]);
});

test("a best shows only where it beats the present run, and merits only in a game of skill", () => {
  const history = [record(1), record(2), record(3, { result: "lost" }), record(4, { helped: true })];
  const shared = ["Record di giorni 3", "Giocate 3", "Vinte 2", "Serie migliore 2"];
  expect(figures("rimpiattino", history, { current: 0, best: 3 })).toEqual([
    "Smazzate risolte 3",
    "Al primo tentativo 2",
    ...shared,
    "Con aiuto 1 su 1",
  ]);
  expect(figures("buchi", history)).toContain("Tempo migliore 1:00");
  expect(figures("buchi", [])).toEqual([]);
});
