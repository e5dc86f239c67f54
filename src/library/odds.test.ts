import fc from "fast-check";
import { expect, test } from "vitest";
import { intervalOf } from "./odds.ts";

test.each([
  [263, 81, 0.2553, 0.3662],
  [148, 15, 0.0624, 0.1605],
  [20, 0, 0, 0.1611],
  [29, 1, 0.0061, 0.1718],
])("it is Wilson's score interval: %i deals, %i winnable", (deals, winnable, low, high) => {
  expect(intervalOf(deals, winnable, 0)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("unknown deals count as lost at the low end and as won at the high end", () => {
  const counts = fc.nat(1e9);
  const property = fc.property(counts, counts, counts, (won, lost, unknown) => {
    const deals = won + lost + unknown + 1;
    const [low, high] = intervalOf(deals, won, unknown);
    expect([low, high]).toEqual([intervalOf(deals, won, 0)[0], intervalOf(deals, won + unknown, 0)[1]]);
    expect(0 <= low && low <= won / deals && (won + unknown) / deals <= high && high <= 1).toBe(true);
  });
  fc.assert(property);
});

test("no deals tell nothing", () => {
  expect(intervalOf(0, 0, 0)).toEqual([0, 1]);
});
