import fc from "fast-check";
import { expect, test } from "vitest";
import { record } from "../../../tests/records.ts";
import { gameNamed } from "../../../tests/table.ts";
import { countsIn, statisticsOf } from "../../engine/statistics.ts";
import common from "../../kit/texts/common.it.ts";
import { figuresOf } from "./statistics-figures.ts";
import dialogs from "./texts/dialogs.it.ts";

const figures = (game, history, days = { current: 0, best: 0 }) =>
  figuresOf(
    gameNamed(game),
    statisticsOf(history, (each) => countsIn(gameNamed(game), { ...each, game })),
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
  const shared = ["Record di giorni 3", "Giocate 4", "Vinte 3", "Vinte con aiuto 1", "Serie migliore 2"];
  expect(figures("rimpiattino", history, { current: 0, best: 3 })).toEqual([
    "Smazzate risolte 3",
    "Al primo colpo, senza aiuto 2",
    ...shared,
  ]);
  expect(figures("buchi", history)).toContain("Tempo migliore 1:00");
  expect(figures("buchi", [])).toEqual([]);
});

/** Tries on a few deals, of which the last are typed. A deal stays helped once it is. */
const histories = fc
  .array(
    fc.record({
      deal: fc.nat(7),
      result: fc.constantFrom("won", "won", "lost", "left"),
      isHinted: fc.boolean(),
      undos: fc.nat(1),
      score: fc.nat(36),
      elapsed: fc.nat(99_000),
    }),
    { maxLength: 14, size: "max" },
  )
  .map((tries) =>
    tries.map(({ isHinted, ...own }, n) => {
      const earlier = tries.slice(0, n).filter(({ deal }) => deal === own.deal);
      const helped = isHinted || earlier.some((other) => other.isHinted);
      return record(n, {
        ...own,
        helped,
        try: earlier.length + 1,
        origin: own.deal > 5 ? "typed" : "numbered",
      });
    }),
  );

test.each(["rimpiattino", "enigma", "buchi", "montana"])(
  "the figures of %s add up as they are labelled",
  (game) => {
    const t = dialogs.statistics;
    const hasPositions = ["buchi", "montana"].includes(game);
    const property = fc.property(histories, (history) => {
      const shown = figures(game, history);
      const figure = (label) => Number(new RegExp(`^${label} (\\d+)$`, "m").exec(shown.join("\n"))?.[1] ?? 0);
      const counted = history.filter(({ origin }) => !hasPositions || origin !== "typed");
      const wins = counted.filter(({ result }) => result === "won");
      const count = (keep) => wins.filter(keep).length;
      expect(shown).toEqual(figures(game, counted));
      expect([t.played, t.won, t.wonWithHelp].map(figure)).toEqual([
        counted.length,
        wins.length,
        count(({ helped }) => helped),
      ]);
      if (game === "rimpiattino") {
        expect(figure(t.solved)).toBe(new Set(wins.map(({ deal }) => deal)).size);
        expect(figure(t.solvedAtFirstTry)).toBe(count((win) => win.try === 1 && !win.helped));
      } else expect(figure(t.clean)).toBe(count(({ helped, undos }) => !helped && undos === 0));
      const contenders = count((win) => win.try === 1 && !win.helped && win.origin !== "typed");
      expect(Math.max(figure(t.streak), figure(t.bestStreak))).toBeLessThanOrEqual(contenders);
    });
    fc.assert(property);
  },
);
