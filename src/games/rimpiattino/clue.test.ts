import { expect, test } from "vitest";
import { rimpiattinoCases } from "../../../tests/cases.ts";
import { enigmaLayout, winningArrangements } from "./arrangements.ts";
import { clueFor } from "./clue.ts";
import { enigma } from "./enigma.ts";
import { FIRST_PUZZLE } from "./first-puzzle.ts";
import { ringsUnder } from "./ruled-out.ts";

const noted = (layout, ...notes) => notes.reduce(enigma.play, enigma.start(layout, { suits: null }));
const playable = rimpiattinoCases.filter(({ layout }) => enigma.outcome(noted(layout)) === "playing");

test.each(playable)("hints on layout %# give new rings, shortest first, then what is left", (known) => {
  const rings = [];
  let clue;
  const next = () =>
    clueFor(
      known.layout,
      noted(known.layout),
      rings.map(({ heads }) => heads),
    );
  while ((clue = next()).kind === "ring") expect(rings.push(clue.ring)).toBeLessThanOrEqual(24);
  const lengths = rings.map(({ indexes }) => indexes.length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  if (known.winning.length > 0) expect(known.winning).toContain(clue.suits);
  else expect(clue.kind).toBe("unwinnable");
});

test("a hint passes over what is crossed out, and points at a cross on the solution", () => {
  const clueAfter = (suit, row) =>
    clueFor(FIRST_PUZZLE, noted(FIRST_PUZZLE, { mark: "crossed", suit, row }), []);
  expect(clueFor(FIRST_PUZZLE, noted(FIRST_PUZZLE), []).ring.heads).toEqual(["C", null, null, null]);
  expect(clueAfter("C", 1).ring.heads[0]).not.toBe("C");
  expect(clueAfter("C", 2)).toEqual({ kind: "wrong-cross", cell: { suit: "C", row: 2 } });
});

test("Enigma 112 blames no suits before a move", () => {
  expect(clueFor(enigmaLayout(112), noted(enigmaLayout(112)), []).kind).toBe("ring");
});

test("the first puzzle has one solution, and one ring against its rival", () => {
  expect(winningArrangements(FIRST_PUZZLE)).toEqual(["DCSB"]);
  expect(ringsUnder(FIRST_PUZZLE, [..."CDSB"])).toEqual([
    { indexes: [1, 4], heads: ["C", null, null, null] },
  ]);
});
