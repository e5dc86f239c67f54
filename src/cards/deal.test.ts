import { describe, expect, test } from "vitest";
import { cardsOf, FRENCH, NEAPOLITAN } from "./card.ts";
import { shuffledDeck, LAST_DEAL, nextDeal, readDealNumber } from "./deal.ts";

test.each([
  [
    "rimpiattino",
    1,
    "7D 4B 9D 9B 6B 5B 10C 7C 8S 8D 4D 1C 10D 4S 1S 10B 2D 6S 8B 7B 6D 2S 3B 3S 1B 5C 3D 5S 4C 1D 10S 7S 2C 2B 6C 8C 5D 9S 9C 3C",
  ],
  [
    "rimpiattino",
    LAST_DEAL,
    "9D 7C 8S 3C 2S 8D 4S 1S 10B 3S 10C 7S 4B 9C 5B 5D 2C 1B 1C 6S 10S 8C 2D 1D 5C 10D 9B 3D 4C 7B 7D 8B 5S 3B 2B 6B 6C 4D 6D 9S",
  ],
  [
    "lacune",
    1,
    "2H 7C 10H 11H 5C 5H 11S 11D 1C 6C 2D 8S 10D 9D 8C 7S 1H 6H 13C 1D 6S 4H 12H 7H 9S 9H 2S 12S 7D 3D 9C 4S 2C 5D 6D 12C 3S 4C 4D 10C 1S 8H 8D 11C 13S 13H 12D 3H 5S 10S 3C 13D",
  ],
  [
    "buchi",
    7,
    "7D 9D 8S 9S 3S 7S 2C 8B 9C 2S 4C 1D 3C 10D 7B 1C 5S 2B 1B 6B 5C 2D 3D 10C 6C 6D 9B 10B 5B 4S 4D 10S 5D 3B 7C 8C 8D 4B 6S 1S",
  ],
])("deal %s %i may never change", (game, number, cards) => {
  expect(shuffledDeck(game === "lacune" ? FRENCH : NEAPOLITAN, game, number).join(" ")).toBe(cards);
});

test.each(["0", "-1", "1.5", "1e3", "0x10", "4294967296", "", "sette"])("%j is no deal number", (text) => {
  expect(() => readDealNumber(text)).toThrow(expect.objectContaining({ code: "bad-deal" }));
});

test("deal numbers wrap round", () => {
  expect(nextDeal(LAST_DEAL)).toBe(1);
});

describe("shuffles", () => {
  const deck = cardsOf(NEAPOLITAN);
  const deals = Array.from({ length: 32_000 }, (_, i) =>
    shuffledDeck(NEAPOLITAN, "rimpiattino", i + 1).map((card) => deck.indexOf(card)),
  );

  /** How many standard deviations the chi-squared of a 40×40 table of pairs lies from that of chance. */
  function surprise(pairs) {
    const counts = Array(1600).fill(0);
    for (const [a, b] of pairs) counts[a * 40 + b]++;
    const expected = pairs.length / 1600;
    const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    return Math.abs(chiSquared - 1580) / Math.sqrt(2 * 1600);
  }

  test("put every card in every place equally often", () => {
    expect(surprise(deals.flatMap((deal) => deal.map((card, place) => [card, place])))).toBeLessThan(4);
  });

  test.each([39, 38, 20, 0])("of neighbouring numbers are unrelated at place %i", (place) => {
    expect(surprise(deals.slice(1).map((deal, i) => [deal[place], deals[i][place]]))).toBeLessThan(4);
  });
});
