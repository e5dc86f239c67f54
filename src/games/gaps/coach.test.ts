import { afterEach, describe, expect, test, vi } from "vitest";
import { gapsCases } from "../../../tests/cases.ts";
import { searches, searchesWithin } from "../../../tests/searches.ts";
import { shuffleInPlace } from "../../cards/shuffle.ts";
import { arrangementsOf } from "../../cards/suits.ts";
import { advise, hintsWin } from "./advice.ts";
import { chanceOfRedeal } from "./chance.ts";
import { Coach } from "./coach.ts";
import { dealLayout, DECKS } from "./deals.ts";
import { BEST_EFFORT } from "./effort.ts";
import { isAceMove, REDEAL } from "./moves.ts";
import { presentOf, roundsOf } from "./played.ts";
import { FILLS, positionKey } from "./position.ts";
import { cardMoves, isWon, outcomeOf, play, start } from "./rules.ts";
import { score, shapeOf } from "./settling.ts";
import { bestOfRound } from "./solver/best.ts";
import { solve } from "./solver/solve.ts";
import { findWinnableDeal } from "./winnable.ts";

vi.mock("../../cards/shuffle.ts", { spy: true });
afterEach(() => vi.mocked(shuffleInPlace).mockReset());

/** It never finds the win that it looks for first. */
const frugal = (most) => searchesWithin((nodes) => (nodes === BEST_EFFORT.nodes ? most : 0));
const dealt = (game, fill, from, options) =>
  start(DECKS[game], dealLayout(game, findWinnableDeal(game, fill, from)), { fill, ...options });

/** With the aces in the deck's order, for good. */
const buchi = (deal, fill, redeals) => ({
  ...start(DECKS.buchi, dealLayout("buchi", deal), { fill, redeals, suits: "BCDS" }),
  acesFixed: true,
});

const begin = (state) => ({ moves: [], states: [state] });
const after = (played, move) => ({
  moves: [...played.moves, move],
  states: [...played.states, play(presentOf(played), move)],
});
const upTo = ({ moves, states }, index) => ({
  moves: moves.slice(0, index),
  states: states.slice(0, index + 1),
});

async function followHints(coach, first) {
  const hints = [];
  let played = begin(first);
  while (!isWon(presentOf(played)) && hints.length < 600) {
    const { advice } = await coach.hint(played);
    if (advice.line.length === 0 && presentOf(played).redeals === 0) break;
    hints.push(advice);
    played = after(played, advice.line[0] ?? REDEAL);
  }
  expect(new Set(played.states.map((state) => state.redeals + positionKey(state))).size).toBe(
    hints.length + 1,
  );
  return {
    ...played,
    hints,
    verdicts: new Set(hints.map(({ verdict }) => verdict)),
    won: isWon(presentOf(played)),
  };
}

/** Makes the first move that there is, `most` times a round at most, and redeals while it can. */
function blunderOn(first, most = 60) {
  let played = begin(first);
  for (let made = 0; !isWon(presentOf(played)); made++) {
    const move = made < most && cardMoves(presentOf(played))[0];
    if (!move && presentOf(played).redeals === 0) break;
    if (!move) made = -1;
    played = after(played, move || REDEAL);
  }
  return played;
}

test.each(["lacune", "buchi"].flatMap((game) => FILLS.map((fill) => [game, fill])))(
  "hints alone win %s under %s from one search, and never repeat a position",
  async (game, fill) => {
    for (const from of [1, 1000]) {
      const advise = vi.fn(searches.advise);
      const { won, verdicts } = await followHints(new Coach({ advise }), dealt(game, fill, from));
      expect([won, verdicts, advise.mock.calls.length]).toEqual([true, new Set(["winnable"]), 1]);
    }
  },
);

test("a stored proof is followed with no solver, and a false one is dropped", async () => {
  const state = dealt("buchi", "right", 1);
  const { line } = await new Coach(searches).decide(state);
  const [trusting, doubting] = [new Coach({}), new Coach(frugal(0))];
  trusting.adopt(state, line);
  doubting.adopt(state, line.slice(0, -1));
  doubting.adopt(state, line.slice(1));
  expect((await followHints(trusting, state)).won).toBe(true);
  expect(await doubting.decide(state)).toEqual({ verdict: "unknown", line: null, nodes: 0 });
});

test.each(["both", "montana"])(
  "with no proof a hint under %s says so, and never repeats a position",
  async (fill) => {
    const { hints } = await followHints(new Coach(frugal(40)), dealt("lacune", fill, 1));
    expect(hints[0]).toMatchObject({ verdict: "unknown", proven: false });
    const redealing = await followHints(new Coach(frugal(40)), dealt("lacune", fill, 1, { redeals: 1 }));
    expect(redealing.hints[0]).toMatchObject({ verdict: "unknown", proven: false });
  },
);

test("a losing order of the aces is told, and hints mend it", async () => {
  const losing = gapsCases
    .filter(({ game, verdict, suits }) => game === "buchi" && verdict === "unwinnable" && suits)
    .map(({ layout, fill, suits }) => start(DECKS.buchi, layout, { fill, suits }))
    .find((state) => solve({ ...state, heads: [null, null, null, null] }).verdict === "winnable");
  const coach = new Coach(searches);
  expect((await coach.decide(losing)).verdict).toBe("wrong-aces");
  expect((await followHints(coach, losing)).won).toBe(true);
});

test("from a blocked game the hint is to go back, and the verdict finds the very last winnable position", async () => {
  for (const from of [1, 100, 200]) {
    const open = dealt("buchi", "right", from);
    const played = blunderOn({ ...open, heads: [...solve(open).suits] });
    const coach = new Coach(searches);
    const index = played.states.findLastIndex((state) => solve(state).verdict === "winnable");
    expect(outcomeOf(presentOf(played))).toBe("lost");
    expect(await coach.hint(played)).toMatchObject({ finding: { verdict: "astray" } });
    expect(await coach.judge(played)).toMatchObject({ verdict: "spoilt", index });
  }
});

test("no move is blamed for a position that the solver cannot decide", async () => {
  const open = dealt("buchi", "right", 1);
  const played = blunderOn({ ...open, heads: [...solve(open).suits] });
  async function unsure(state, effort) {
    const ruling = await searches.decide(state, effort);
    return ruling.verdict === "unwinnable" && cardMoves(state).length
      ? { ...ruling, verdict: "unknown" }
      : ruling;
  }
  expect(await new Coach({ decide: unsure }).judge(played)).toMatchObject({ verdict: "astray" });
});

test.each([
  ["addiction", 45],
  ["montana", 9],
])("under %s, where deal %i cannot be won, hints settle all that a last round can", async (fill, deal) => {
  const first = start(DECKS.montana, dealLayout("montana", deal), { fill });
  const game = await followHints(new Coach(searches), first);
  expect(game.won).toBe(false);
  expect(game.moves.length).toBeGreaterThan(0);
  expect(score(presentOf(game))).toBe(bestOfRound(first).score);
});

describe("with redeals", () => {
  const RULES = ["right", "left", "montana", "addiction"];

  test.each(RULES)(
    "under %s hints redeal only at the chance that they promised, and play the game that odds counts",
    async (fill) => {
      const verdicts = new Set();
      for (const deal of [3, 4, 11, 15]) {
        const game = await followHints(new Coach(searches), buchi(deal, fill, 2));
        for (const { first, last } of roundsOf(game).slice(0, -1)) {
          const { shape, chance } = game.hints[first];
          expect([shapeOf(game.states[last]), chanceOfRedeal(game.states[last])]).toEqual([shape, chance]);
        }
        expect(hintsWin(game.states[0])).toBe(game.won);
        game.verdicts.forEach((verdict) => verdicts.add(verdict));
      }
      expect(verdicts).toEqual(new Set(["unwinnable", "winnable"]));
    },
  );

  test("hints place the aces in the order with the best chance, and mend a worse one", async () => {
    const open = start(DECKS.buchi, dealLayout("buchi", 2), { fill: "left", redeals: 1 });
    const orders = arrangementsOf(DECKS.buchi).map((suits) => ({ ...open, heads: [...suits] }));
    const chances = orders.map((state) => advise({ ...state, acesFixed: true }).chance);
    const [worst, best] = [Math.min(...chances), Math.max(...chances)];
    expect(worst).toBeLessThan(best);
    for (const first of [open, orders[chances.indexOf(worst)]]) {
      const game = await followHints(new Coach(searches), first);
      expect(chanceOfRedeal(game.states[roundsOf(game)[0].last])).toBe(best);
    }
    const { line } = advise(orders[chances.lastIndexOf(best)]);
    expect(line.filter(isAceMove)).toEqual([]);
  });

  test.each(RULES)("under %s all advice before a shuffle is the same for another shuffle", async (fill) => {
    const first = buchi(3, fill, 1);
    async function advice() {
      const coach = new Coach(searches);
      const played = blunderOn(first, 12);
      const [{ last }] = roundsOf(played);
      const said = [];
      for (let index = 0; index <= last; index++) {
        const sofar = upTo(played, index);
        said.push(await coach.hint(sofar), await coach.judge(sofar));
      }
      return { said, shuffled: played.states[last + 1].cells };
    }
    const usual = await advice();
    vi.mocked(shuffleInPlace).mockImplementation((cards) => cards.reverse());
    const other = await advice();
    expect(other.shuffled).not.toEqual(usual.shuffled);
    expect(other.said).toEqual(usual.said);
    // The one shuffle was the player's.
    vi.mocked(shuffleInPlace).mockClear();
    await advice();
    expect(shuffleInPlace).toHaveBeenCalledOnce();
  });

  test("a game is not called lost while a redeal is left, and only its last round has a move that lost it", async () => {
    const verdicts = new Set();
    for (let deal = 1; deal <= 25; deal++) {
      const coach = new Coach(searches);
      const played = blunderOn(buchi(deal, "right", 1));
      const [{ last }, final] = roundsOf(played);
      const early = upTo(played, Math.min(5, last));
      const { verdict, advice } = await coach.judge(early);
      expect(["winnable", "needs-redeal"]).toContain(verdict);
      if (verdict === "needs-redeal") expect(advice.chance).toBe(advise(presentOf(early)).chance);
      const end = await coach.judge(played);
      if ("index" in end) expect(end.verdict).toBe(end.index >= final.first ? "spoilt" : "astray");
      verdicts.add(verdict).add(end.verdict);
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(["needs-redeal", "spoilt", "astray"]));
  });
});
