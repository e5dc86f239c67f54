import { expect, test } from "vitest";
import { readDealText } from "../../src/engine/typed.ts";

test.each([
  ...["123", " n. 123 ", "no. 123", "N° 123", "Nº123", "#123", "Partita n. 123", "deal 123"].map((text) => [
    text,
    123,
  ]),
  ["n. 1.234.567", 1234567],
  ["0", 0],
  ...["", "n.", "1.5", "-3", "6C", "12 3", "1 2 3"].map((text) => [text, null]),
])("%j as a deal's number is %s", (text, number) => {
  expect(readDealText(text)).toBe(number);
});
