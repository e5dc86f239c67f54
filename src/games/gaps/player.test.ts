import { expect, test } from "vitest";
import { dealLayout, DECKS } from "./deals.ts";
import { modelWins } from "./player.ts";
import { start } from "./rules.ts";
import { solve } from "./solver/solve.ts";

const deals = (count) => Array.from({ length: count }, (_, i) => i + 1);
const buchi = (deal, fill, suits) => start(DECKS.buchi, dealLayout("buchi", deal), { fill, suits });
const won = (count, fill, model, suits) =>
  deals(count).filter((deal) => modelWins(buchi(deal, fill, suits), { ...model, seed: deal }));

// The shares of an independent program in C++. Each margin is three standard deviations.
test.each([
  ["right", 3, 0, 2000, 0.011, 0.007],
  ["left", 3, 2, 600, 0.355, 0.06],
  ["both", 2, 0, 200, 0.51, 0.11],
])(
  "Buchi under %s, at sight %i with %i redeals, is won as often as known",
  (fill, sight, redeals, count, share, margin) => {
    expect(Math.abs(won(count, fill, { sight, redeals }).length / count - share)).toBeLessThan(margin);
  },
);

test.each(["right", "left", "montana", "addiction"])(
  "a deal that the model wins under %s can be won",
  (fill) => {
    const suits = ["right", "left"].includes(fill) ? "BCDS" : null;
    const wins = won(800, fill, { sight: 2 }, suits);
    expect(wins.length).toBeGreaterThan(0);
    for (const deal of wins)
      expect(solve(buchi(deal, fill, suits), { nodes: 20_000 }).verdict).not.toBe("unwinnable");
  },
);

test("the seed decides the game, and free rows take the aces in the deck's order", () => {
  const model = { sight: 2, redeals: 2 };
  expect(won(100, "right", model)).toEqual(won(100, "right", model, "BCDS"));
  expect(won(100, "right", model)).not.toEqual(won(100, "right", model, "SDCB"));
  const outcomes = deals(30).map((seed) => modelWins(buchi(1, "right"), { ...model, seed }));
  expect(new Set(outcomes).size).toBe(2);
});
