import fc from "fast-check";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { addictionCases, gapsCases, montanaCases } from "../../../../tests/cases.ts";
import { reachable, smallPositions, withSuits } from "../../../../tests/small-positions.ts";
import { cardsOf, FRENCH, NEAPOLITAN } from "../../../cards/card.ts";
import { dealLayout } from "../deals.ts";
import { arrangementsOf, fits, FREE_HEADS, headsOf } from "../../../cards/suits.ts";
import { FILLS, type Position, positionKey, startsWithTwos, withCells } from "../position.ts";
import { cardMoves, isWon, moveCard, play, start } from "../rules.ts";
import { Meter } from "./meter.ts";
import { solve } from "./solve.ts";

const lacune = (deal, fill, suits?) => start(FRENCH, dealLayout("lacune", deal), { fill, suits });

/** Replays a solution through the plain rules, which refuse any move after the first win. */
function expectWin(position: Position, { suits, moves }) {
  expect(arrangementsOf(position.deck)).toContain(suits);
  expect(position.fill === "montana" || fits(suits, position.heads)).toBe(true);
  let state = { ...withSuits(position, suits), redeals: 0, acesFixed: true };
  const met = new Set([positionKey(state)]);
  for (const move of moves) met.add(positionKey((state = play(state, move))));
  expect(isWon(state)).toBe(true);
  expect(state.heads.join("")).toBe(suits);
  expect(met.size).toBe(moves.length + 1);
}

function plainVerdict(position: Position) {
  for (const next of reachable(position)) if (isWon(next)) return "winnable";
  return "unwinnable";
}

it("gives every known verdict, with solutions that replay", () => {
  for (const known of [...gapsCases, ...montanaCases, ...addictionCases]) {
    const position = start(known.game === "buchi" ? NEAPOLITAN : FRENCH, known.layout, known);
    const solution = solve(position);
    expect(solution.verdict, known.cards).toBe(known.verdict);
    if (solution.verdict === "winnable") expectWin(position, solution);
  }
});

describe.each(FILLS)("under %s", (fill) => {
  it("agrees with a plain exhaustive search on small decks", () => {
    const property = fc.property(smallPositions(fill), (position) => {
      const solution = solve(position);
      expect(solution.verdict).toBe(plainVerdict(position));
      if (solution.verdict === "winnable") expectWin(position, solution);
    });
    fc.assert(property, { numRuns: Number(process.env.SOLVER_RUNS ?? 250) });
  });

  it("has no moves for a won position, wherever its gaps lie", () => {
    const cells = [..."SBDC"].flatMap((suit, row) =>
      [`2${suit}`, `3${suit}`, `4${suit}`].toSpliced(startsWithTwos(fill) ? row || 1 : row, 0, null),
    );
    for (const heads of [headsOf("SBDC"), FREE_HEADS]) {
      const solution = solve(withCells({ deck: { ...NEAPOLITAN, ranks: 4 }, fill, heads }, cells), {
        nodes: 0,
      });
      expect(solution).toEqual({ verdict: "winnable", suits: "SBDC", moves: [], nodes: 0 });
    }
  });

  const positions = Array.from({ length: 20 }, (_, i) => lacune(i + 1, fill));
  /** A position that takes a few slices to decide. */
  let long;
  beforeAll(() => {
    long = positions.find((position) => {
      const { verdict, nodes } = solve(position, { nodes: 12_000 });
      return verdict !== "unknown" && nodes > 5000;
    });
  });

  it("leaves no move that the win can do without", () => {
    const position = positions.find((each) => solve(each, { nodes: 3000 }).verdict === "winnable");
    const { suits, moves } = solve(position);
    for (let dropped = 0; dropped < moves.length; dropped++) {
      let state = withSuits(position, suits);
      for (const move of moves.toSpliced(dropped, 1)) {
        const legal = cardMoves(state).map((each) => JSON.stringify(each));
        if (legal.includes(JSON.stringify(move))) state = moveCard(state, move);
        expect(isWon(state)).toBe(false);
      }
    }
  });

  it("answers within exactly the nodes that it reports", () => {
    const solution = solve(long);
    expect(solve(long, { nodes: solution.nodes })).toEqual(solution);
    const nodes = solution.nodes - 1;
    expect(solve(long, { nodes })).toEqual({ verdict: "unknown", nodes });
  });

  it("says unknown when memory runs out", () => {
    expect(solve(long, { memory: 0 })).toEqual({ verdict: "unknown", nodes: 0 });
    const cramped = solve(long, { memory: 30_000 });
    expect(cramped.verdict).toBe("unknown");
    expect(cramped.nodes).toBeGreaterThan(0);
  });

  it("says unknown when told to stop", () => {
    let asked = 0;
    expect(solve(long, { shouldStop: () => ++asked === 3 }).verdict).toBe("unknown");
    expect(asked).toBe(3);
  });
});

describe("memory", () => {
  /** Solves, and returns the most bytes that the search's arrays held at once, counted apart from its own count. */
  function watched(position, budget) {
    const { allocate, release } = Meter.prototype;
    let held = 0;
    let peak = 0;
    vi.spyOn(Meter.prototype, "allocate").mockImplementation(function (words) {
      const array = allocate.call(this, words);
      peak = Math.max(peak, (held += array.byteLength));
      return array;
    });
    vi.spyOn(Meter.prototype, "release").mockImplementation(function (array) {
      held -= array.byteLength;
      release.call(this, array);
    });
    const solution = solve(position, budget);
    vi.restoreAllMocks();
    return { ...solution, peak };
  }

  const hard = lacune(22, "montana");

  it("stops a search at its budget, and later at a larger one", () => {
    const [small, large] = [200_000, 800_000].map((memory) => {
      const { verdict, nodes, peak } = watched(hard, { memory });
      expect(verdict).toBe("unknown");
      expect(peak).toBeLessThanOrEqual(memory);
      expect(peak).toBeGreaterThan(memory / 2);
      return nodes;
    });
    expect(large).toBeGreaterThan(2 * small);
  });

  it("stops a search at 128 MB unless told otherwise", () => {
    // Filling 128 MB takes many seconds, so the search is made to start with all but one of them taken.
    const { allocate } = Meter.prototype;
    vi.spyOn(Meter.prototype, "allocate").mockImplementationOnce(function (words) {
      allocate.call(this, 127e6 / Int32Array.BYTES_PER_ELEMENT);
      return allocate.call(this, words);
    });
    let polls = 0;
    const byDefault = solve(hard, { shouldStop: () => ++polls > 50 });
    expect(polls).toBeLessThan(50);
    expect(byDefault).toEqual(solve(hard, { memory: 1e6 }));
  });

  it.each([
    [6, "unwinnable", 600_000],
    [4, "winnable", 300_000],
  ])(
    "goes on within the memory if it has a limit of nodes, and finds deal %i %s",
    (deal, verdict, memory) => {
      const position = lacune(deal, "montana");
      expect(solve(position, { memory }).verdict).toBe("unknown");
      const solution = watched(position, { memory, nodes: 500_000 });
      expect(solution.verdict).toBe(verdict);
      expect(solution.peak).toBeLessThanOrEqual(memory);
      if (verdict === "winnable") expectWin(position, solution);
    },
  );
});

it("wins Lacune deal 12 under montana, but not under left", () => {
  expect(solve(lacune(12, "left")).verdict).toBe("unwinnable");
  expectWin(lacune(12, "montana"), solve(lacune(12, "montana")));
});

it.each([
  ["a sleeper beside a first place that opens", "3D 4S 1S 2B 3B 3C 1D 2D 4B 4D 2S 1C 4C 3S 1B 2C"],
  ["the same, a rank higher", "2B 5S 1B 2S 1D 4B 1S 4S 1C 3S 2D 5D 3D 3C 4D 4C 5C 3B 2C 5B"],
  ["a 2 that joins the pool late", "1D 3D 1S 2S 2C 1C 3B 1B 2B 3S 2D 3C"],
])("wins under montana with %s", (_, cards) => {
  const layout = cards.split(" ");
  const position = start({ ...NEAPOLITAN, ranks: layout.length / 4 }, layout, { fill: "montana" });
  expectWin(position, solve(position));
});

it("keeps solutions under both short enough to follow", () => {
  for (let deal = 1; deal <= 20; deal++) expect(solve(lacune(deal, "both")).moves.length).toBeLessThan(120);
});

it("refuses a deck too large for its grid", () => {
  const deck = { ...FRENCH, ranks: 15 };
  expect(() => solve(start(deck, cardsOf(deck), { fill: "left" }))).toThrow(RangeError);
});
