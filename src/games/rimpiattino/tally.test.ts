import { expect, test } from "vitest";
import { LAST_DEAL, nextDeal } from "../../cards/deal.ts";
import { rimpiattinoLayout } from "./deals.ts";
import { headsOf, movesEverySuit } from "../../cards/suits.ts";
import { playArrangement, winningArrangements } from "./arrangements.ts";
import { tallyDeals } from "./tally.ts";

function plainTally(number, suits) {
  const layout = rimpiattinoLayout(number);
  const winning = winningArrangements(layout);
  const { won, faceDown } = playArrangement(layout, suits);
  return {
    deals: 1,
    won: Number(won),
    allTurned: Number(faceDown === 0),
    byWinning: Array(25).fill(0).with(winning.length, 1),
    rescuedByNine: Number(!won && winning.some((other) => movesEverySuit(other, headsOf(suits)))),
    rescuedByAny: Number(!won && winning.length > 0),
  };
}

const addTallies = (a, b) =>
  Object.fromEntries(
    Object.entries(a).map(([name, count]) => [
      name,
      name === "byWinning" ? count.map((deals, i) => deals + b.byWinning[i]) : count + b[name],
    ]),
  );

test.each([
  [1, "BCDS"],
  [2 ** 31 - 200, "DCBS"],
  [LAST_DEAL - 200, "SBCD"],
])("from deal %i under %s, it agrees with the plain rules", (from, suits) => {
  const plain = [];
  for (let number = from; plain.length < 400; number = nextDeal(number)) {
    plain.push(plainTally(number, suits));
    expect(tallyDeals(number, 1, suits)).toEqual(plain.at(-1));
  }
  expect(tallyDeals(from, 400, suits)).toEqual(plain.reduce(addTallies));
});

test("the suits are BCDS unless told, and must be an arrangement", () => {
  expect(tallyDeals(1, 100)).toEqual(tallyDeals(1, 100, "BCDS"));
  expect(() => tallyDeals(1, 100, "BBDS")).toThrow(/suits/);
});
