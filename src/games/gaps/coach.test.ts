import { expect, test } from "vitest";
import { gapsCases } from "../../../tests/cases.ts";
import { dealLayout, DECKS } from "./deals.ts";
import { findWinnableDeal, PLAY_NODES } from "./winnable.ts";
import { FILLS, positionKey } from "./position.ts";
import { cardMoves, isWon, outcomeOf, play, start } from "./rules.ts";
import { solve } from "./solver/solve.ts";
import { Coach } from "./coach.ts";

const solver = async (position) => solve(position, { nodes: PLAY_NODES });
const clueless = async () => ({ verdict: "unknown", nodes: 0 });
const dealt = (game, fill, from, options) =>
  start(DECKS[game], dealLayout(game, findWinnableDeal(game, fill, from)), { fill, ...options });

/** The coach asks of the moves only which are of aces, and which are redeals. */
const played = (states) => ({
  states,
  moves: states.slice(1).map(({ acesFixed }) => ({ card: "2B", row: 1, place: +acesFixed })),
});

async function followHints(coach, states, kind) {
  for (
    let hint;
    !isWon(states.at(-1)) && states.length < 600 && (hint = await coach.hint(played(states))).move;
  ) {
    if (kind) expect(hint.kind).toBe(kind);
    states.push(play(states.at(-1), hint.move));
  }
  expect(new Set(states.map(positionKey)).size).toBe(states.length);
  return states;
}

function blunderOn(first) {
  const states = [first];
  while (cardMoves(states.at(-1)).length > 0) states.push(play(states.at(-1), cardMoves(states.at(-1))[0]));
  return states;
}

test.each(["lacune", "buchi"].flatMap((game) => FILLS.map((fill) => [game, fill])))(
  "hints alone win %s under %s from one search, and never repeat a position",
  async (game, fill) => {
    for (const from of [1, 1000, 2000]) {
      let searches = 0;
      const coach = new Coach((position) => (searches++, solver(position)));
      const states = await followHints(coach, [dealt(game, fill, from)], "proven");
      expect([isWon(states.at(-1)), searches]).toEqual([true, 1]);
    }
  },
);

test("a stored proof is followed with no solver, and a false one is dropped", async () => {
  const state = dealt("buchi", "right", 1);
  const { line } = await new Coach(solver).advise(state);
  const [trusting, doubting] = [new Coach(clueless), new Coach(clueless)];
  trusting.adopt(state, line);
  doubting.adopt(state, line.slice(0, -1));
  doubting.adopt(state, line.slice(1));
  expect(isWon((await followHints(trusting, [state], "proven")).at(-1))).toBe(true);
  expect(await doubting.advise(state)).toEqual({ verdict: "unknown", line: null });
});

test("with no proof a hint is a guess, and still never repeats a position", async () => {
  const states = await followHints(new Coach(clueless), [dealt("buchi", "both", 1)], "guess");
  expect(states.length).toBeGreaterThan(10);
});

test("a losing order of the aces is told, and hints mend it", async () => {
  const losing = gapsCases
    .filter(({ game, verdict, suits }) => game === "buchi" && verdict === "unwinnable" && suits)
    .map(({ layout, fill, suits }) => start(DECKS.buchi, layout, { fill, suits }))
    .find((state) => solve({ ...state, heads: [null, null, null, null] }).verdict === "winnable");
  const coach = new Coach(solver);
  expect((await coach.advise(losing)).verdict).toBe("wrong-aces");
  expect(isWon((await followHints(coach, [losing], "proven")).at(-1))).toBe(true);
});

test("from a blocked game the hint is to go back, to the very last winnable position", async () => {
  for (const from of [1, 100, 200]) {
    const open = dealt("buchi", "right", from);
    const states = blunderOn({ ...open, heads: [...solve(open).suits] });
    const coach = new Coach(solver);
    const index = states.findLastIndex((state) => solve(state).verdict === "winnable");
    expect(outcomeOf(states.at(-1))).toBe("lost");
    expect(await coach.hint(played(states))).toMatchObject({
      kind: "stuck",
      finding: { verdict: "spoilt", index },
    });
  }
});

test("where a redeal is the way, the hint says so", async () => {
  const kinds = [];
  for (let deal = 1; deal <= 40; deal++) {
    const open = start(DECKS.buchi, dealLayout("buchi", deal), { fill: "right", redeals: 1 });
    if (solve(open).verdict === "winnable") continue;
    const states = blunderOn({ ...open, heads: [..."BCDS"] });
    const { kind, move } = await new Coach(solver).hint(played(states));
    expect(move).toEqual({ redeal: true });
    expect(kind === "proven").toBe(solve(play(states.at(-1), move)).verdict === "winnable");
    kinds.push(kind);
  }
  expect(new Set(kinds)).toEqual(new Set(["proven", "guess"]));
});

test("no move is blamed for a position that the solver cannot decide", async () => {
  const open = dealt("buchi", "right", 1);
  const states = blunderOn({ ...open, heads: [...solve(open).suits] });
  const unsure = (position) =>
    solver(position).then((found) =>
      found.verdict === "unwinnable" && cardMoves(position).length ? clueless() : found,
    );
  expect(await new Coach(unsure).judge(played(states))).toMatchObject({ verdict: "astray" });
});
