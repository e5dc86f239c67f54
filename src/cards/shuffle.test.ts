import { expect, test } from "vitest";
import { hashText, shuffleInPlace } from "./shuffle.ts";

// One deal in ten million has a draw that is thrown away. A shuffle this long has several, and each shifts all the rest.
test("a shuffle that throws draws away may never change", () => {
  const items = Uint32Array.from({ length: 300_000 }, (_, i) => i);
  expect(hashText(shuffleInPlace(items, 7, 1).subarray(0, 100).join())).toBe(989216642);
});
