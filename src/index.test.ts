import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rimpiattinoCases } from "../tests/cases.ts";
import * as library from "./index.ts";
import { textOf } from "./library/arguments.ts";

const { deal, GameError, legalMoves, odds, outcome, parse, parsePosition, play, print, solve, start } =
  library;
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

test("parsePosition gives the suits of a position's aces, and refuses rows of another game", () => {
  const layout = deal("buchi", 7);
  const rows = print("buchi", layout)
    .replace(/\b1[BCDS]/g, "-")
    .split("\n");
  const text = rows.map((row, index) => `1${"SDCB"[index]} ${row}`).join("\n");
  const position = parsePosition("buchi", new TextEncoder().encode(text));
  expect(position).toEqual({ layout: parse("buchi", text), suits: "SDCB" });
  expect(start("buchi", position.layout, { suits: position.suits })).toEqual(
    begin("buchi", 7, { suits: "SDCB" }),
  );

  expect(() => parse("rimpiattino", print("buchi", layout))).toThrow("4 lines of 10");
});

const stored = readFileSync(new URL("../tests/fixtures/states-1.0.0.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(stored)("a state stored by release 1.0.0 plays as it did: $name", ({ state, moves, ...then }) => {
  expect(legalMoves(state)).toEqual(moves);
  expect(outcome(state)).toBe(then.outcome);
  expect(solve(state).verdict).toBe(then.verdict);
  if (then.next) expect(play(state, moves.at(-1))).toMatchObject(then.next);
});

test("Enigma plays as Rimpiattino does, last chance included", () => {
  const layout = deal("enigma", 200);
  let [state, twin] = ["enigma", "rimpiattino"].map((game) => start(game, layout));
  const made = [];
  while (outcome(twin) === "playing") {
    expect(legalMoves(state)).toEqual(legalMoves(twin));
    made.push(legalMoves(twin)[0]);
    [state, twin] = [state, twin].map((each) => play(each, made.at(-1)));
    expect(state).toEqual({ ...twin, game: "enigma" });
  }
  expect(made.at(-1)).toHaveProperty("turn");
  expect(outcome(state)).toBe(outcome(twin));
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

  test("keeps to the suits that a game was started with", () => {
    const state = begin("buchi", 7, { suits: "BCDS" });
    expect(solve(state).verdict).toBe("unwinnable");
    expect(legalMoves(state).filter(({ place }) => place === 0)).toEqual([]);
    expect(() => play(state, { card: "1C", row: 1, place: 0 })).toThrow("not a legal move");
  });

  test("keeps aces placed by hand where they win, and moves them where only that wins", () => {
    const place = (state, suits) =>
      [...suits].reduce(
        (now, suit, row) =>
          now.heads[row] === suit ? now : play(now, { card: `1${suit}`, row: row + 1, place: 0 }),
        state,
      );
    const wins = (suits) => solve(begin("buchi", 7, { suits })).verdict === "winnable";
    const winning = solve(begin("rimpiattino", 1))
      .arrangements.map(({ suits }) => suits)
      .filter(wins);
    expect(winning.length).toBeGreaterThan(1);
    for (const suits of winning) expect(solve(place(begin("buchi", 7), suits)).suits).toBe(suits);

    const misplaced = place(begin("buchi", 7), "BCDS");
    const { suits, moves } = solve(misplaced);
    expect(outcome(moves.reduce(play, place(misplaced, suits)))).toBe("won");
    const { nodes } = solve(begin("buchi", 7, { suits: "BCDS" }));
    expect(solve(misplaced, { nodes })).toEqual({ verdict: "unknown", nodes });
    expect(solve(play(misplaced, legalMoves(misplaced)[0])).verdict).toBe("unwinnable");
  });

  test("wins a game of Montana", () => {
    const state = begin("buchi", 12, { fill: "montana" });
    expect(outcome(solve(state).moves.reduce(play, state))).toBe("won");
  });

  test("with a redeal left and no win, gives the best of the round and the way there", () => {
    const state = begin("lacune", 2, { fill: "left", suits: "CDHS", redeals: 1 });
    const { verdict, best } = solve(state);
    expect([verdict, best]).toMatchObject(["unwinnable", { score: 36, proven: true, suits: "CDHS" }]);
    const end = best.moves.reduce(play, state);
    expect(solve(end).best).toMatchObject({ score: 36, moves: [] });
    expect(solve(state, { nodes: 20 })).toMatchObject({ verdict: "unknown", best: { proven: false } });
    expect(solve({ ...state, redeals: 0 })).not.toHaveProperty("best");
    expect(solve(begin("buchi", 7, { redeals: 1 }))).toEqual(solve(begin("buchi", 7)));
  });

  test("with a redeal left and no win, advises the moves that odds plays", () => {
    const rules = { fill: "left", suits: "BCDS", redeals: 2 };
    function isWonByAdvice(state) {
      const { verdict, advice, best } = solve(state);
      if (!advice) return verdict === "winnable";
      const end = advice.moves.reduce(play, state);
      expect(solve(end).advice).toEqual({ ...advice, moves: [] });
      expect(solve(end).best.score).toBeLessThanOrEqual(best.score);
      return isWonByAdvice(play(end, { redeal: true }));
    }
    const deals = Array.from({ length: 20 }, (_, index) => index + 1);
    const wins = deals.map((deal) => Number(isWonByAdvice(begin("buchi", deal, rules))));
    expect(wins).toEqual(deals.map((from) => odds("buchi", { ...rules, from, deals: 1 }).won));
    expect(new Set(wins)).toEqual(new Set([0, 1]));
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

test("the model player's game is seeded by its deal, wherever a run starts", () => {
  const won = (from, deals) => odds("buchi", { sight: 2, redeals: 2, from, deals }).won;
  const alone = Array.from({ length: 40 }, (_, i) => won(i + 1, 1));
  expect(new Set(alone)).toEqual(new Set([0, 1]));
  expect(won(1, 40)).toBe(alone.filter(Boolean).length);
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
  ["bad-redeals", () => begin("buchi", 1, { redeals: 4 })],
  ["bad-option", () => begin("buchi", 1, { suit: "BCDS" })],
  ["bad-option", () => begin("buchi", 1, null)],
  ["bad-option", () => begin("rimpiattino", 1, { fill: "left" })],
  ["bad-option", () => solve(buchi, { timeout: 1 })],
  ["bad-option", () => solve(buchi, { shouldStop: true })],
  ["bad-option", () => begin("buchi", 1, { fill: "montana", suits: "BCDS" })],
  ["bad-option", () => odds("rimpiattino", { sight: 2 })],
  ["bad-number", () => odds("buchi", { sight: 0 })],
  ["bad-state", () => solve({ ...buchi, fill: "montana", heads: ["B", "C", "D", "S"] })],
  ["bad-state", () => solve({ ...rimpiattino, faces: Array(36).fill("placed") })],
  ["illegal-move", () => play(begin("enigma", 7), { mark: "chosen", suit: "B", row: 1 })],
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

describe("whatever it is handed, the library answers or throws a GameError", () => {
  const oddities = [
    Symbol("x"),
    Object.create(null),
    1n,
    Array(4),
    Array(40),
    [Symbol("x")],
    () => {},
    -1,
    "1B",
  ];
  const junk = fc.oneof(
    fc.constantFrom(undefined, null, ...oddities),
    fc.anything({
      maxDepth: 1,
      withBigInt: true,
      withNullPrototype: true,
      withSparseArray: true,
      withTypedArray: true,
    }),
  );

  /** The paths to the value itself and to its parts. Of a list, the ends stand for all. */
  function pathsIn(value) {
    if (typeof value !== "object" || value === null) return [[]];
    const names = Array.isArray(value) ? [0, value.length - 1] : Object.keys(value);
    return [[], ...names.flatMap((name) => pathsIn(value[name]).map((path) => [name, ...path]))];
  }

  function damage(value, [name, ...path], part) {
    if (name === undefined) return part;
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [name]: damage(value[name], path, part),
    });
  }

  const states = [...stored.map(({ state }) => state), begin("buchi", 12, { fill: "montana", redeals: 1 })];
  const layout = deal("buchi", 7);
  const rules = { suits: "BCDS", fill: "left" };
  const calls = {
    deal: [["buchi", 7]],
    parse: [["buchi", layout.join(" ")]],
    parsePosition: [["rimpiattino", layout.join(" ")]],
    print: [["buchi", layout]],
    start: [
      ["buchi", layout, { ...rules, redeals: 1 }],
      ["enigma", layout, { suits: "BCDS" }],
    ],
    legalMoves: states.map((state) => [state]),
    outcome: states.map((state) => [state]),
    play: states.flatMap((state) =>
      legalMoves(state)
        .slice(-1)
        .map((move) => [state, move]),
    ),
    solve: states.map((state) => [state, { nodes: 50, memory: 100_000, shouldStop: () => true }]),
    odds: [
      ["buchi", { ...rules, from: 1, nodes: 50, deals: 1 }],
      ["buchi", { ...rules, from: 1, sight: 1, redeals: 1, deals: 1 }],
    ],
  };

  /** Damage can leave a sound call, for hours of counting. */
  function isLongCount(options = {}) {
    if (typeof options !== "object" || options === null) return false;
    return options.deals === undefined || /^\s*\d{2,}\s*$/.test(textOf(options.deals));
  }

  function expectNoCrash(name, args) {
    if (name === "odds" && isLongCount(args[1])) return;
    try {
      library[name](...args);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  }

  test("every function is tried", () => {
    const functions = Object.keys(library).filter((name) => !name.endsWith("Error"));
    expect(Object.keys(calls).sort()).toEqual(functions.sort());
  });

  test.each(Object.entries(calls))("%s", (name, sound) => {
    const spots = sound.flatMap((args) =>
      args.flatMap((arg, index) => pathsIn(arg).map((path) => [args, [index, ...path]])),
    );
    for (const args of sound) library[name](...args);
    const property = fc.property(fc.constantFrom(...spots), junk, ([args, path], part) =>
      expectNoCrash(name, damage(args, path, part)),
    );
    const examples = spots.flatMap((spot) => oddities.map((part) => [spot, part]));
    fc.assert(property, { examples, numRuns: examples.length + 300 });
  });
});
