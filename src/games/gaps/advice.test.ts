import { expect, test } from "vitest";
import { redealt, shapesOf } from "../../../scripts/chances/shapes.ts";
import { FRENCH, NEAPOLITAN } from "../../cards/card.ts";
import { advise, hintsWin, leftUnsettled } from "./advice.ts";
import { chanceOfRedeal } from "./chance.ts";
import { dealLayout } from "./deals.ts";
import { FILLS } from "./position.ts";
import { cardMoves, play, start } from "./rules.ts";
import { score, shapeOf } from "./settling.ts";
import { bestOfRound } from "./solver/best.ts";

const lacune = (deal, redeals) => ({
  ...start(FRENCH, dealLayout("lacune", deal), { fill: "left", suits: "CDHS", redeals }),
  acesFixed: true,
});

test.each([
  [NEAPOLITAN, "left", 1, [1, 2, 8, 9]],
  [NEAPOLITAN, "left", 2, [3, 3, 9, 9]],
  [FRENCH, "left", 1, [0, 12, 12, 12]],
  [FRENCH, "left", 1, [9, 9, 9, 9]],
  [NEAPOLITAN, "addiction", 1, [0, 0, 1, 4]],
  [NEAPOLITAN, "montana", 1, [1, 1, 1, 1]],
])("the estimate comes true in 400 fresh redeals (%#)", (deck, fill, redeals, shape) => {
  const states = Array.from({ length: 400 }, (_, game) => ({
    ...redealt(deck, fill, shape, -1 - game),
    redeals: redeals - 1,
    acesFixed: true,
  }));
  const share = states.filter((state) => hintsWin(state)).length / states.length;
  // Luck alone moves the share by up to 5 points, and the fit is off by up to 3.
  expect(Math.abs(chanceOfRedeal({ deck, fill, redeals }, shape) - share)).toBeLessThan(0.08);
});

test("under montana a free first place is worth more than the 2 that would close it", () => {
  const chanceOf = (shape) => chanceOfRedeal({ deck: FRENCH, fill: "montana", redeals: 1 }, shape);
  expect(chanceOf([0, 1, 1, 1])).toBeGreaterThan(chanceOf([1, 1, 1, 1]) + 0.3);
});

test.each(FILLS)("under %s every shape has a chance, and no redeal left has none", (fill) => {
  for (const deck of [FRENCH, NEAPOLITAN]) {
    const chances = (redeals) =>
      shapesOf(deck).map((shape) => chanceOfRedeal({ deck, fill, redeals }, shape));
    for (const redeals of [1, 2, 3])
      expect(chances(redeals).every((each) => each > 0 && each <= 1)).toBe(true);
    expect(new Set(chances(0))).toEqual(new Set([0]));
  }
});

test("the advice has no lower a chance than the most cards, and says what it leaves unsettled", () => {
  let left = 0;
  for (let deal = 1; deal <= 20; deal++) {
    const state = lacune(deal, 1);
    const advice = advise(state);
    const fullest = bestOfRound(state).moves.reduce(play, state);
    expect(advice.chance).toBeGreaterThanOrEqual(chanceOfRedeal(fullest));
    const end = advice.line.reduce(play, state);
    const settling = cardMoves(end).filter((move) => score(play(end, move)) > score(end));
    const unsettled = leftUnsettled(state, advice);
    expect(unsettled !== null).toBe(advice.verdict !== "winnable" && settling.length > 0);
    if (!unsettled) continue;
    const after = play(
      end,
      settling.find(({ card }) => card === unsettled.card),
    );
    expect(unsettled).toMatchObject({ shape: shapeOf(after), chance: chanceOfRedeal(after) });
    expect(unsettled.chance).toBeLessThan(advice.chance);
    left++;
  }
  expect(left).toBeGreaterThan(2);
});
