import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { gameNamed } from "../../tests/table.ts";
import { dailySetup } from "../../src/engine/daily.ts";
import { LEVELS } from "../../src/engine/level.ts";
import { levelDeals, montanaDeals } from "../../src/games/gaps/levels.ts";
import { winningArrangements } from "../../src/games/rimpiattino/arrangements.ts";
import { rimpiattinoLayout } from "../../src/games/rimpiattino/deals.ts";
import { levelOf } from "../../src/games/rimpiattino/enigma/level-of.ts";
import { easyDeals, enigmaDeals } from "../../src/games/rimpiattino/levels.ts";
import { enigmasOf } from "./enigma.ts";
import { gapsDealsOf, isProved, positionOf } from "./gaps.ts";
import { montanaDealsOf } from "./montana.ts";
import { take } from "./pinned.ts";
import { easyDealsFrom, isEasy } from "./rimpiattino.ts";
import { passesTrials } from "./trials.ts";

/** Each list's length, and the start of its hash. */
const PINS = {
  "rimpiattino-easy": [1000, "2598b74cfcec"],
  "enigma-easy": [1000, "ad23a1c53bd7"],
  "enigma-medium": [1000, "005fef80c842"],
  "enigma-hard": [1000, "470125aee680"],
  "lacune-right-easy": [1000, "86b205db6f15"],
  "lacune-right-medium": [1000, "4e94b8853d8e"],
  "lacune-right-hard": [1000, "49cd43fbadae"],
  "lacune-left-easy": [1000, "90e6148fd456"],
  "lacune-left-medium": [1000, "fc2258c403d3"],
  "lacune-left-hard": [1000, "f84aa2b4d6d2"],
  "lacune-both-easy": [1000, "59eed0b1597a"],
  "lacune-both-medium": [1000, "7ae3b1bde186"],
  "lacune-both-hard": [1000, "b9f0a62a468a"],
  "buchi-right-easy": [1000, "032aa61925b5"],
  "buchi-right-medium": [1000, "57bb8aaee22e"],
  "buchi-right-hard": [1000, "30a931e54bf3"],
  "buchi-left-easy": [1000, "101f3a8c49c8"],
  "buchi-left-medium": [1000, "520316960056"],
  "buchi-left-hard": [1000, "ae25d91555cc"],
  "buchi-both-easy": [1000, "71b0ad42f079"],
  "buchi-both-medium": [1000, "27ad093a06c3"],
  "buchi-both-hard": [1000, "4995eec616fc"],
  "montana-easy": [1000, "0dbaf1bfb9e6"],
  "montana-medium": [1000, "7e08bc85616c"],
  "montana-hard": [1000, "2eb8340af1e3"],
};

function listOf(name) {
  const [game, ...rest] = name.split("-");
  if (game === "rimpiattino") return easyDeals();
  if (game === "montana") return montanaDeals(...rest);
  return game === "enigma" ? enigmaDeals(...rest) : levelDeals(game, ...rest);
}

test.each(Object.entries(PINS))("%s may never change", async (name, pin) => {
  const deals = await listOf(name);
  const hash = createHash("sha256").update(JSON.stringify(deals)).digest("hex");
  expect([new Set(deals.map(({ deal }) => deal)).size, hash.slice(0, 12)]).toEqual(pin);
  const firstDaily = (await dailySetup(gameNamed(name.split("-")[0]), "2026-01-01")).deal;
  expect(deals[deals.length - 1].deal).toBeLessThan(firstDaily);
});

test("Rimpiattino's easy deals are won by the third try that the page offers", async () => {
  const deals = (await easyDeals()).map(({ deal }) => deal);
  expect(deals.filter((deal) => !isEasy(rimpiattinoLayout(deal)))).toEqual([]);
  expect(take(easyDealsFrom(deals[0]), 3)).toEqual(deals.slice(0, 3));
});

test.each(LEVELS)("%s Enigmas have that level, and one winning arrangement", async (level) => {
  const deals = (await enigmaDeals(level)).map(({ deal }) => deal);
  for (const layout of deals.slice(-15).map(rimpiattinoLayout)) {
    expect([levelOf(layout), winningArrangements(layout).length]).toEqual([level, 1]);
  }
  expect(take(enigmasOf(level, Math.max(deals[6] + 1, deals[7] - 2000)), 1)).toEqual([deals[7]]);
});

test("a deal with several winning arrangements has no level", () => {
  const layout = rimpiattinoLayout(1);
  expect(winningArrangements(layout).length).toBeGreaterThan(1);
  expect(levelOf(layout)).toBeNull();
});

test.each(Object.keys(PINS).filter((name) => !/^(rimpiattino|enigma)/.test(name)))(
  "%s is proved, in a sample",
  async (name) => {
    const [game, fill] = name.split("-");
    for (const deal of (await listOf(name)).slice(0, 3))
      expect(isProved(positionOf(game, fill, deal))).toBe(true);
  },
);

test.each([
  ["lacune", "right", "easy", "hard"],
  ["buchi", "left", "medium", "easy"],
  ["buchi", "both", "easy", "hard"],
])("the search finds a deal of %s under %s %s, and not %s", async (game, fill, level, other) => {
  const [first] = await levelDeals(game, fill, level);
  expect(take(gapsDealsOf(game, fill, level, first.deal), 1)).toEqual([first]);
  expect(passesTrials(positionOf(game, fill, first), fill, other)).toBe(false);
});

test("the search finds the first hard deals of Montana", async () => {
  const deals = (await montanaDeals("hard")).slice(0, 2).map(({ deal }) => deal);
  expect(take(montanaDealsOf("hard", deals[0]), 2)).toEqual(deals);
});

test("Buchi under the rule montana takes the lists of left", async () => {
  expect(await levelDeals("buchi", "montana", "easy")).toEqual(await levelDeals("buchi", "left", "easy"));
});
