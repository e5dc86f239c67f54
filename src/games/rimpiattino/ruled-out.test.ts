import fc from "fast-check";
import { expect, test } from "vitest";
import { rimpiattinoCases } from "../../../tests/cases.ts";
import { cardsOf, NEAPOLITAN } from "../../cards/card.ts";
import { fits, headsOf } from "../../cards/suits.ts";
import { ARRANGEMENTS, winningArrangements } from "./arrangements.ts";
import { rimpiattinoLayout } from "./deals.ts";
import { rimpiattino } from "./game.ts";
import { homeOf, ringsUnder } from "./rings.ts";
import { bestScore, nextToTry, ringsOfLoss, stillPossible } from "./ruled-out.ts";
import { legalMoves, phaseOf, play, start } from "./rules.ts";

const shuffled = fc.shuffledSubarray(cardsOf(NEAPOLITAN), { minLength: 40 });
// The known layouts include those that end with rows still free, which chance seldom deals.
const layouts = fc.oneof(shuffled, fc.constantFrom(...rimpiattinoCases.map(({ layout }) => layout)));

function playedOut(layout, suits) {
  let state = start(layout, suits);
  for (let move; ([move] = legalMoves(state)), move;) state = play(state, move);
  return state;
}

test.each(rimpiattinoCases)("layout %# has rings under just the suits that lose", ({ layout, winning }) => {
  const ringless = ARRANGEMENTS.filter((suits) => ringsUnder(layout, headsOf(suits)).length === 0);
  expect(ringless).toEqual([...winning].sort());
});

test("in a ring each card belongs in the next one's place, by the rows of its own suits alone", () => {
  fc.assert(
    fc.property(layouts, (layout) => {
      for (const { indexes, heads } of ringsUnder(layout, headsOf("DCBS"))) {
        expect(indexes.map((index) => homeOf(heads, layout[index]))).toEqual([
          ...indexes.slice(1),
          indexes[0],
        ]);
        expect(heads.filter(Boolean)).toHaveLength(
          new Set(indexes.map((index) => layout[index].at(-1))).size,
        );
      }
    }),
  );
});

test("a loss rules out all that fits it and nothing that wins, and its suits give its score", () => {
  fc.assert(
    fc.property(layouts, (layout) => {
      const state = playedOut(layout);
      fc.pre(phaseOf(state) === "lost");
      const tries = [{ heads: state.heads, result: "lost" }];
      const possible = stillPossible(layout, tries);
      expect(possible.filter((suits) => fits(suits, state.heads))).toEqual([]);
      expect(possible).toEqual(expect.arrayContaining(winningArrangements(layout)));
      expect(bestScore(layout, tries)).toBe(rimpiattino.score(state));
      const lengths = ringsOfLoss(layout, state.heads).map(({ indexes }) => indexes.length);
      expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    }),
    { numRuns: 200 },
  );
});

test("the two and three of bastoni in deal 5 rule out the six arrangements with bastoni in row 1", () => {
  const possible = stillPossible(rimpiattinoLayout(5), [{ heads: [..."BCDS"], result: "lost" }]);
  expect(possible).toEqual(ARRANGEMENTS.slice(6));
});

test("a try that was left, or is in progress, shows nothing", () => {
  const tries = ["left", null].map((result) => ({ heads: [..."BCDS"], result }));
  expect(stillPossible(rimpiattinoLayout(5), tries)).toEqual(ARRANGEMENTS);
  expect(bestScore(rimpiattinoLayout(5), tries)).toBe(0);
});

test("the next try moves every suit where it can", () => {
  expect(nextToTry(["BDCS", "CBDS", "CBSD"], [..."BCDS"])).toBe("CBSD");
  expect(nextToTry(["BDCS", "CBDS"], [..."BCDS"])).toBe("BDCS");
  expect(nextToTry([], [..."BCDS"])).toBeUndefined();
});
