import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { reachable, smallPositions, withSuits } from "../../../../tests/small-positions.ts";
import { FRENCH } from "../../../cards/card.ts";
import { arrangementsOf, fits } from "../../../cards/suits.ts";
import { dealLayout } from "../deals.ts";
import { FILLS } from "../position.ts";
import { play, start } from "../rules.ts";
import { fullScore, score, shapeOf } from "../settling.ts";
import { bestChance } from "./aim.ts";
import { bestInSlices, bestOfRound } from "./best.ts";
import { finish } from "./meter.ts";

const lacune = (deal, fill, suits?) => start(FRENCH, dealLayout("lacune", deal), { fill, suits });

/** Replays the moves through the plain rules. Only the last of them may reach the score. */
function expectLine(position, best) {
  expect(!best.suits || fits(best.suits, position.heads)).toBe(true);
  let state = { ...(best.suits ? withSuits(position, best.suits) : position), redeals: 0, acesFixed: true };
  for (const move of best.moves) {
    expect(score(state)).toBeLessThan(best.score);
    state = play(state, move);
  }
  expect(score(state)).toBe(best.score);
}

function plainBest(position) {
  let best = 0;
  for (const next of reachable(position)) {
    best = Math.max(best, score(next));
    if (best === fullScore(position.deck)) break;
  }
  return best;
}

describe.each(FILLS)("under %s", (fill) => {
  it("agrees with a plain exhaustive search on small decks", () => {
    const property = fc.property(smallPositions(fill), (position) => {
      const best = bestOfRound(position);
      expect([best.score, best.proven]).toEqual([plainBest(position), true]);
      expectLine(position, best);
    });
    fc.assert(property, { numRuns: Number(process.env.SOLVER_RUNS ?? 60) });
  });

  // The sample is pinned, since a rare line is beyond the search: see "The solver" in docs/solver.md.
  it("finds the best shape as a plain search does, where a finished row is worth less than an unfinished one", () => {
    const sample = fc.sample(smallPositions(fill), { numRuns: 60, seed: 1 });
    let stoppedShort = 0;
    for (const dealt of sample) {
      const position = withSuits(
        dealt,
        arrangementsOf(dealt.deck).find((suits) => fits(suits, dealt.heads)),
      );
      const won = position.deck.ranks - 1;
      const worthOf = (run) => (run < won ? run : won - 1.5);
      const chanceOf = (shape) =>
        shape[0] === won ? 1 : (9 + shape.map(worthOf).reduce((a, b) => a + b)) / 64;
      const found = finish(bestInSlices(position, {}, bestChance(chanceOf)));
      let best = 0;
      for (const next of reachable(position)) {
        best = Math.max(best, chanceOf(shapeOf(next)));
        if (best === 1) break;
      }
      const end = found.moves.reduce(play, { ...position, redeals: 0, acesFixed: true });
      expect([chanceOf(shapeOf(end)), score(end)]).toEqual([best, found.score]);
      if (found.score < bestOfRound(position).score) stoppedShort++;
    }
    // Under `both` so small a deck nearly always comes out.
    if (fill !== "both") expect(stoppedShort).toBeGreaterThan(0);
  });

  it("gives its best so far when it is stopped, and never less for a larger budget", () => {
    const position = lacune(22, fill);
    const found = [0, 50, 300].map((nodes) => bestOfRound(position, { nodes }));
    for (const best of found) expectLine(position, best);
    expect(found.map(({ proven }) => proven)).toEqual([false, false, false]);
    expect(found[0].moves).toEqual([]);
    expect(found[1].score).toBeGreaterThanOrEqual(found[0].score);
    expect(found[2].score).toBeGreaterThanOrEqual(Math.max(found[1].score, found[0].score + 1));
    expect(bestOfRound(position, { shouldStop: () => true })).toEqual(found[0]);
    expect(bestOfRound(position, { memory: 0 })).toEqual(found[0]);
  });
});

// The scores that an independent beam search of 10,000 positions reaches.
it.each([8, 36, 18, 35, 4, 30, 28, 33, 1, 1, 43, 33].map((known, index) => [index + 1, known]))(
  "proves that Lacune deal %i settles %i cards under left with the suits in order",
  (deal, known) => {
    const position = lacune(deal, "left", "CDHS");
    const best = bestOfRound(position);
    expect([best.score, best.proven]).toEqual([known, true]);
    expectLine(position, best);
  },
);
