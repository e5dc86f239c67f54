import { expect, test } from "vitest";
import { rimpiattinoCases } from "../../../../tests/cases.ts";
import { enigmaLayout } from "../deals.ts";
import { winningArrangements } from "../arrangements.ts";
import { enigmaHint } from "./hint.ts";
import { enigma } from "./game.ts";
import { FIRST_PUZZLE } from "./first-puzzle.ts";
import { ringsUnder } from "../rings.ts";

const noted = (layout, ...notes) => notes.reduce(enigma.play, enigma.start(layout, { suits: null }));
const playable = rimpiattinoCases.filter(({ layout }) => enigma.outcome(noted(layout)) === "playing");

test.each(playable)("hints on layout %# give new rings, shortest first, then what is left", (known) => {
  const rings = [];
  let hint;
  const next = () =>
    enigmaHint(
      known.layout,
      noted(known.layout),
      rings.map(({ heads }) => heads),
    );
  while ((hint = next()).kind === "ring") expect(rings.push(hint.ring)).toBeLessThanOrEqual(24);
  const lengths = rings.map(({ indexes }) => indexes.length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  if (known.winning.length > 0) expect(known.winning).toContain(hint.suits);
  else expect(hint.kind).toBe("unwinnable");
});

test("a hint passes over what is crossed out, and points at a cross on the solution", () => {
  const hintAfter = (suit, row) =>
    enigmaHint(FIRST_PUZZLE, noted(FIRST_PUZZLE, { mark: "crossed", suit, row }), []);
  expect(enigmaHint(FIRST_PUZZLE, noted(FIRST_PUZZLE), []).ring.heads).toEqual(["C", null, null, null]);
  expect(hintAfter("C", 1).ring.heads[0]).not.toBe("C");
  expect(hintAfter("C", 2)).toEqual({ kind: "wrong-cross", cell: { suit: "C", row: 2 } });
});

test("Enigma 112 blames no suits before a move", () => {
  expect(enigmaHint(enigmaLayout(112), noted(enigmaLayout(112)), []).kind).toBe("ring");
});

test("the first puzzle has one solution, and one ring against its rival", () => {
  expect(winningArrangements(FIRST_PUZZLE)).toEqual(["DCSB"]);
  expect(ringsUnder(FIRST_PUZZLE, [..."CDSB"])).toEqual([
    { indexes: [1, 4], heads: ["C", null, null, null] },
  ]);
});
