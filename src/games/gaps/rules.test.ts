import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isWholeDeck, NEAPOLITAN } from "../../cards/card.ts";
import { dealLayout } from "./deals.ts";
import { FILLS, rowOf } from "./position.ts";
import { redeal } from "./redeal.ts";
import { cardMoves, fillersOf, legalMoves, outcomeOf, play, start } from "./rules.ts";

const REDEAL = { redeal: true };

/** Four rows of four places, under the aces B, C, D and S. The 4 is the king. */
function small(fill, rows, redeals = 0) {
  const cells = rows.split(/[ /]+/).map((cell) => (cell === "-" ? null : cell));
  return { deck: { ...NEAPOLITAN, ranks: 4 }, fill, cells, heads: [..."BCDS"], redeals, acesFixed: true };
}

describe("a gap", () => {
  const rows = "3B - 4C - / 3D 2B 4B 2C / - 2D 3C 4D / 2S 3S 4S -";
  const takes = (fill, row, place) => fillersOf(small(fill, rows), { row, place });

  test("looks right, left or both ways", () => {
    expect(FILLS.map((fill) => takes(fill, 1, 2))).toEqual([["3C"], ["4B"], ["4B", "3C"], ["4B"], ["4B"]]);
  });

  test("never looks across the end of its row", () => {
    expect(takes("right", 1, 4)).toEqual(["4B"]);
    expect(takes("left", 3, 1)).toEqual(["2D"]);
  });

  test("gets nothing from a king on its left or a 2 on its right", () => {
    expect(takes("left", 1, 4)).toEqual([]);
    expect(takes("right", 3, 1)).toEqual([]);
  });
});

test("a row is complete wherever its gap lies", () => {
  expect(outcomeOf(small("right", "- 2B 3B 4B / 2C - 3C 4C / 2D 3D - 4D / 2S 3S 4S -"))).toBe("won");
});

test("aces go anywhere and swap until the first move, and no card moves before all four are placed", () => {
  let state = start(NEAPOLITAN, dealLayout("buchi", 7), { fill: "both" });
  for (const [i, card] of ["1B", "1C", "1D", "1S"].entries()) {
    expect(cardMoves(state)).toEqual([]);
    state = play(state, { card, row: i + 1, place: 0 });
  }
  state = play(state, { card: "1S", row: 1, place: 0 });
  expect(state.heads.join("")).toBe("SCDB");
  state = play(state, cardMoves(state)[0]);
  expect(() => play(state, { card: "1B", row: 1, place: 0 })).toThrow("not a legal move");
});

describe("under montana", () => {
  const montana = (rows, redeals = 0) =>
    start({ ...NEAPOLITAN, ranks: 4 }, rows.split(/[ /]+/), { fill: "montana", redeals, suits: "BCDS" });
  const rows = "2C 3C 4B 1B / 1C 2B 3B 4C / 3D 2D 4D 1D / 2S 1S 3S 4S";

  test("a first place takes any 2, no ace is placed, and the heads follow the 2s", () => {
    const state = montana(rows);
    expect(state.heads).toEqual(["C", null, null, "S"]);
    expect(legalMoves(state)).toEqual([
      ...["2B", "2C", "2D", "2S"].map((card) => ({ card, row: 2, place: 1 })),
      { card: "3S", row: 4, place: 2 },
    ]);
    expect(play(state, { card: "2C", row: 2, place: 1 }).heads).toEqual([null, "C", null, "S"]);
  });

  test("a row is complete only once its 2 is in the first place", () => {
    const state = montana("1B 2S 3S 4S / 2C 1C 3C 4C / 2D 3D 1D 4D / 2B 3B 4B 1S");
    expect(outcomeOf(state)).toBe("playing");
    expect(outcomeOf(play(state, { card: "2S", row: 1, place: 1 }))).toBe("won");
  });

  test("a redeal keeps the runs from the 2s, as under left", () => {
    const state = montana(rows, 1);
    const { cells, heads } = play(state, REDEAL);
    expect([cells.slice(0, 3), cells[4], cells[8]]).toEqual([["2C", "3C", null], null, null]);
    expect(cells).toEqual(redeal({ ...state, fill: "left" }));
    expect(heads).toEqual(state.heads);
  });
});

test("under addiction a 2 in a first place never moves again, dealt there or not", () => {
  const layout = "2C 3C 4B 4D / 1C 2B 3B 4C / 1D 2D 3D 1B / 1S 2S 3S 4S".split(/[ /]+/);
  const state = start({ ...NEAPOLITAN, ranks: 4 }, layout, { fill: "addiction", redeals: 3 });
  expect(fillersOf(state, { row: 2, place: 1 })).toEqual(["2B", "2D", "2S"]);
  const next = play(state, { card: "2S", row: 3, place: 1 });
  expect([next.heads, fillersOf(next, { row: 2, place: 1 })]).toEqual([
    ["C", null, "S", null],
    ["2B", "2D"],
  ]);
  expect(play(next, REDEAL).cells).toEqual(redeal({ ...next, fill: "montana" }));
});

describe("a redeal", () => {
  const rows = "2B 3S - 4B / 2C 3B 3C 4C / - 2D 3D 4D / 4S - 2S -";
  const redealt = (fill) => [1, 2, 3, 4].map((row) => rowOf(play(small(fill, rows, 1), REDEAL), row));
  const any = expect.any(String);
  const complete = [null, "2D", "3D", "4D"];

  test("keeps the run from the ace under left", () => {
    expect(redealt("left")).toEqual([
      ["2B", null, any, any],
      ["2C", null, any, any],
      complete,
      [null, any, any, any],
    ]);
  });

  test("keeps the run from the king under right", () => {
    expect(redealt("right")).toEqual([
      [any, any, null, "4B"],
      [any, null, "3C", "4C"],
      complete,
      [any, any, any, null],
    ]);
  });

  test("keeps the longer under both, the ace's on a tie", () => {
    expect(redealt("both")).toEqual([
      ["2B", null, any, any],
      [any, null, "3C", "4C"],
      complete,
      [null, any, any, any],
    ]);
  });

  test("can win the game at once", () => {
    const almost = small("right", "- - 3B 4B / 2B 2C 3C 4C / - 2D 3D 4D / - 2S 3S 4S", 1);
    expect(outcomeOf(almost)).toBe("playing");
    expect(outcomeOf(play(almost, REDEAL))).toBe("won");
  });

  test("may never change", () => {
    const { cells } = play(
      start(NEAPOLITAN, dealLayout("buchi", 7), { fill: "right", redeals: 1, suits: "BCDS" }),
      REDEAL,
    );
    expect(cells.map((cell) => cell ?? "-").join(" ")).toBe(
      "8B 8S 6C 10B 7C 9S 6D 2C 8D - 10D 7B 4C 5C 3C 4B 9C 2S 6S - 4S 7D 4D 9D 5S 10S 7S 3D 5D - 6B 3S 2D 2B 9B 5B 8C 10C 3B -",
    );
  });
});

test("no card is ever lost, and lost means no move and no redeal, nothing else", () => {
  const games = [
    fc.integer({ min: 1 }),
    fc.constantFrom(...FILLS),
    fc.nat(3),
    fc.array(fc.nat(), { minLength: 60 }),
  ];
  fc.assert(
    fc.property(...games, (deal, fill, redeals, picks) => {
      let state = start(NEAPOLITAN, dealLayout("buchi", deal), { fill, redeals, suits: "BCDS" });
      for (const pick of picks) {
        const moves = legalMoves(state).filter(({ place }) => place !== 0);
        expect(outcomeOf(state) === "playing").toBe(moves.length > 0);
        if (moves.length === 0) break;
        state = play(state, moves[pick % moves.length]);
        expect(isWholeDeck(NEAPOLITAN, [...state.cells.filter(Boolean), "1B", "1C", "1D", "1S"])).toBe(true);
      }
    }),
  );
});
