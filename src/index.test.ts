import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rimpiattinoCases } from "../tests/cases.ts";
import * as library from "./index.ts";

const { deal, GameError, legalMoves, odds, outcome, parse, play, print, solve, start } = library;
const LAST_DEAL = 4294967295;
const games = fc.constantFrom("rimpiattino", "enigma", "lacune", "buchi");
const numbers = fc.integer({ min: 1, max: LAST_DEAL });
const begin = (game, number, options) => start(game, deal(game, number), options);

test("the surface is the documented one", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "GameError LayoutError deal legalMoves odds outcome parse parsePosition play print solve start",
  );
});

test("parse reads back what print wrote", () => {
  const property = fc.property(games, numbers, (game, number) => {
    expect(parse(game, print(game, deal(game, number)))).toEqual(deal(game, number));
  });
  fc.assert(property, { numRuns: 30 });
});

test("play leaves its state alone, and takes one that went through JSON", () => {
  const property = fc.property(
    games,
    numbers,
    fc.array(fc.nat(), { size: "medium" }),
    (game, number, picks) => {
      let state = begin(game, number);
      for (const pick of picks) {
        const moves = legalMoves(state);
        if (moves.length === 0) break;
        const stored = JSON.stringify(state);
        const next = play(state, moves[pick % moves.length]);
        expect(JSON.stringify(state)).toBe(stored);
        expect(play(JSON.parse(stored), moves[pick % moves.length])).toEqual(next);
        state = next;
      }
    },
  );
  fc.assert(property, { numRuns: 30 });
});

describe("solve", () => {
  test("gives the recorded results of Rimpiattino", () => {
    for (const { layout, winning, faceDown } of rimpiattinoCases) {
      expect(solve(start("rimpiattino", layout))).toEqual({
        verdict: winning.length > 0 ? "winnable" : "unwinnable",
        arrangements: Object.keys(faceDown).map((suits) => ({
          suits,
          won: winning.includes(suits),
          faceDown: faceDown[suits],
        })),
      });
    }
  });

  test("in mid-game keeps the results that still fit, down to the one that is played", () => {
    for (let number = 1; number <= 12; number++) {
      let state = begin("rimpiattino", number);
      const { arrangements } = solve(state);
      while (outcome(state) === "playing") {
        state = play(state, legalMoves(state).at(-1));
        const fitting = new RegExp(state.heads.map((suit) => suit ?? ".").join(""));
        expect(solve(state).arrangements).toEqual(arrangements.filter(({ suits }) => fitting.test(suits)));
      }
      expect(solve(state).verdict).toBe(outcome(state) === "won" ? "winnable" : "unwinnable");
    }
  });

  test("answers unknown when its budget runs out", () => {
    const state = begin("buchi", 7);
    expect(solve(state).verdict).toBe("winnable");
    expect(solve(state, { nodes: 5 }).verdict).toBe("unknown");
  });
});

test.each([
  ["rimpiattino", {}],
  ["rimpiattino", { suits: "DCBS" }],
  ["buchi", { suits: "DCBS", fill: "left" }],
])("the odds of %s %j count the verdicts of solve, wrapping round", (game, options) => {
  const numbers = Array.from({ length: 12 }, (_, i) => (i < 3 ? LAST_DEAL - i : i - 2));
  const winnable = numbers.filter((number) => solve(begin(game, number, options)).verdict === "winnable");
  expect(odds(game, { ...options, from: LAST_DEAL - 2, deals: 12 })).toMatchObject({
    deals: 12,
    winnable: winnable.length,
    unknown: 0,
  });
});

const buchi = begin("buchi", 7);
const rimpiattino = begin("rimpiattino", 7);

test.each([
  ["bad-game", () => deal("klondike", 1)],
  ["bad-game", () => deal()],
  ["bad-game", () => odds("enigma")],
  ["bad-deal", () => deal("buchi", 0)],
  ["bad-deal", () => deal("enigma", 1.5)],
  ["bad-deal", () => odds("buchi", { from: NaN })],
  ["bad-layout", () => parse("buchi", null)],
  ["bad-layout", () => print("lacune", deal("buchi", 1))],
  ["bad-layout", () => start("buchi", deal("buchi", 1).join(" "))],
  ["bad-suits", () => begin("lacune", 1, { suits: "BCDS" })],
  ["bad-fill", () => begin("buchi", 1, { fill: "up" })],
  ["bad-redeals", () => begin("buchi", 1, { redeals: 3 })],
  ["bad-option", () => begin("buchi", 1, { suit: "BCDS" })],
  ["bad-option", () => begin("buchi", 1, null)],
  ["bad-option", () => begin("rimpiattino", 1, { fill: "left" })],
  ["bad-option", () => solve(buchi, { timeout: 1 })],
  ["bad-option", () => solve(buchi, { shouldStop: true })],
  ["bad-number", () => solve(buchi, { nodes: -1 })],
  ["bad-number", () => odds("buchi", { deals: 0 })],
  ["bad-state", () => solve(deal("buchi", 1))],
  ["bad-state", () => legalMoves(undefined)],
  ["bad-state", () => solve({ ...buchi, game: "lacune" })],
  ["bad-state", () => solve({ ...buchi, heads: ["B", "B", null, null] })],
  ["bad-state", () => solve({ ...rimpiattino, reserve: ["1B", "1B", "1B", "1B"] })],
  ["illegal-move", () => play(buchi, null)],
  ["illegal-move", () => play(buchi, { turn: { row: 1, place: 1 } })],
  ["illegal-move", () => play(rimpiattino, { turn: null })],
  ["illegal-move", () => play(rimpiattino, { redeal: true })],
])("%s: %s", (code, call) => {
  expect(call).toThrow(GameError);
  expect(call).toThrow(expect.objectContaining({ code }));
});
