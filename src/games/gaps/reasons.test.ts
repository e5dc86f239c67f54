import { expect, test } from "vitest";
import { modelGame } from "../../../tests/model-game.ts";
import { searchesWithin } from "../../../tests/searches.ts";
import { indexOf } from "../../cards/place.ts";
import { board, callersOf, whereIs } from "./board.ts";
import { Coach } from "./coach.ts";
import { costOf } from "./cost.ts";
import { dealLayout, DECKS } from "./deals.ts";
import { momentsInSlices } from "./moments.ts";
import { presentOf, roundsOf } from "./played.ts";
import { reasonOf } from "./reason.ts";
import { reviewGame } from "./review.ts";
import { cardMoves, isWon, play, start } from "./rules.ts";
import { score } from "./settling.ts";
import { finish } from "./solver/meter.ts";
import { solve } from "./solver/solve.ts";
import { surveyInSlices } from "./survey.ts";

// Every reason that the page can give is replayed here by the plain rules, and read off the board as a player sees it.

const buchi = (deal, fill, redeals) =>
  start(DECKS.buchi, dealLayout("buchi", deal), { fill, redeals, suits: "BCDS" });
const cellsOf = (state) => board(state).rows.flat();
const isSettled = (state, card) =>
  cellsOf(state).some((cell) => cell.card === card && cell.look === "settled");
const openGaps = (state) => cellsOf(state).filter(({ wants }) => wants?.length > 0).length;
const movesOf = (state, card) => cardMoves(state).filter((move) => move.card === card);
const plays = (state, line) => {
  try {
    return !!line.reduce(play, state);
  } catch {
    return false;
  }
};

const GAINS = {
  settles: ({ card }, end, own) =>
    isSettled(end, card) && !own.slice(0, 6).some((state) => isSettled(state, card)),
  frees: ({ card }, end) =>
    !isSettled(end, card) && movesOf(end, card).some((move) => isSettled(play(end, move), card)),
  "keeps-gaps": (gain, end, own, length) =>
    openGaps(end) === gain.gaps &&
    gain.gaps > gain.own &&
    openGaps(own[length - 1] ?? own.at(-1)) === gain.own,
};

/** `turn` is the position in which the line makes the move that was spoilt. */
const calls = ({ before, move, turn }, { card, at }) => {
  const caller = whereIs(turn, move.card);
  const hasStayed = turn.cells[indexOf(whereIs(before, move.card), 10)] === move.card;
  return (
    hasStayed &&
    callersOf(turn, card).includes(move.card) &&
    caller.row === at.row &&
    Math.abs(caller.place - at.place) === 1
  );
};
const fills = ({ move }, { card, at }) =>
  card !== move.card && move.row === at.row && move.place === at.place;
const isDue = ({ before }, { card, at }) => plays(before, [{ card, ...at }]);
const COSTS = {
  silenced: (...told) => calls(...told) && isDue(...told),
  "too-early": (...told) => calls(...told) && !isDue(...told),
  taken: (...told) => fills(...told) && !isDue(...told),
  rival: (...told) => fills(...told) && isDue(...told),
  locked: ({ before, move }, { card, at }) =>
    before.fill === "addiction" &&
    card === move.card &&
    card[0] === "2" &&
    move.place === 1 &&
    at.place === 1 &&
    at.row !== move.row,
};

function expectTrueCost(before, move, line, cost) {
  const spoilt = line.findIndex(
    ({ card, row, place }) => card === cost.card && row === cost.at.row && place === cost.at.place,
  );
  const turn = line.slice(0, spoilt).reduce(play, before);
  expect(spoilt).toBeGreaterThanOrEqual(0);
  expect(
    COSTS[cost.kind]({ before, move, turn }, cost),
    JSON.stringify({ fill: before.fill, move, line, cost }),
  ).toBe(true);
}

test("every moment's line is legal and short, gains what it says, and was spoilt as it says", () => {
  const kinds = new Set();
  for (const [fill, deals] of Object.entries({ right: 2, left: 1, montana: 1, addiction: 5, both: 1 })) {
    for (let deal = 1; deal <= deals; deal++) {
      const played = modelGame(buchi(deal, fill, 2), deal);
      const { moves, states } = played;
      for (const round of roundsOf(played)) {
        for (const { index, line, gain, cost } of finish(momentsInSlices(played, round))) {
          const own = states.slice(index + 1, round.last + 1);
          expect(line.length).toBeLessThanOrEqual(6);
          expect(GAINS[gain.kind](gain, line.reduce(play, states[index]), own, line.length), gain.kind).toBe(
            true,
          );
          expectTrueCost(states[index], moves[index], line, cost);
          kinds.add(gain.kind).add(cost.kind);
        }
      }
    }
  }
  expect(kinds).toEqual(new Set([...Object.keys(GAINS), ...Object.keys(COSTS)]));
});

/** Each position on the way to a win, with the rest of the way. */
function* winningWays(fill, deals) {
  for (let deal = 1; deal <= deals; deal++) {
    let state = buchi(deal, fill, 0);
    const { moves = [] } = solve(state, { nodes: 20_000 });
    for (let made = 0; made < moves.length; state = play(state, moves[made++]))
      yield [state, moves.slice(made)];
  }
}

test.each(["right", "addiction"])("under %s every move that loses has a cost, which is true", (fill) => {
  let losing = 0;
  for (const [state, line] of winningWays(fill, fill === "right" ? 25 : 6)) {
    for (const move of cardMoves(state)) {
      if (solve(play(state, move), { nodes: 300 }).verdict !== "unwinnable") continue;
      expectTrueCost(state, move, line, costOf(state, move, line));
      losing++;
    }
  }
  expect(losing).toBeGreaterThan(10);
});

const REASONS = {
  settles: (state, [move]) => score(play(state, move)) > score(state),
  "makes-room": (state, [move], { card, line }) =>
    line[0] === move &&
    line.length <= 6 &&
    !isSettled(state, card) &&
    isSettled(line.reduce(play, state), card) &&
    !(plays(state, line.slice(1)) && isSettled(line.slice(1).reduce(play, state), card)),
  "last-call": (state, [move], { card }) =>
    movesOf(state, card).some((other) => !plays(state, [other, move])),
  opens: (state, [move], { card }) =>
    movesOf(play(state, move), card).some((other) => !plays(state, [other])),
};

test("nine hints in ten have a reason, and every reason is true", () => {
  const ways = ["right", "montana", "addiction", "both"].flatMap((fill) => [
    ...winningWays(fill, fill === "right" ? 25 : 2),
  ]);
  const kinds = ways.map(([state, line]) => {
    const reason = reasonOf(state, line);
    if (reason) expect(REASONS[reason.kind](state, line, reason), reason.kind).toBe(true);
    return reason?.kind;
  });
  expect(kinds.filter(Boolean).length).toBeGreaterThan(0.9 * kinds.length);
  expect(new Set(kinds.filter(Boolean))).toEqual(new Set(Object.keys(REASONS)));
});

const searches = searchesWithin((nodes) => Math.min(nodes, 30_000));
const review = (played) =>
  reviewGame(played, {
    coach: new Coach(searches),
    survey: async (...asked) => finish(surveyInSlices(...asked)),
    onProgress() {},
  });

test("a review keeps three moments at most, whose lines do no worse than the player's move", async () => {
  const counts = [];
  for (let deal = 1; counts.length < 5; deal++) {
    const played = modelGame(buchi(deal, "montana", 1), deal);
    if (isWon(presentOf(played))) continue;
    const { moments, wayBack } = await review(played);
    for (const { index, line } of moments) {
      const ends = [line.reduce(play, played.states[index]), played.states[index + 1]];
      const [better, own] = await Promise.all(ends.map(searches.advise));
      expect(better.chance).toBeGreaterThanOrEqual(own.chance);
      if (better.chance === 0) expect(better.score).toBeGreaterThanOrEqual(own.score);
    }
    if (wayBack) expect(played.states[wayBack.index].redeals).toBe(0);
    counts.push(moments.length);
  }
  expect(Math.max(...counts)).toBe(3);
});

test("a redeal that leaves a card in sight is a moment", async () => {
  const played = modelGame(buchi(4, "left", 1), 4);
  const index = played.states.findIndex((state, at) => score(played.states[at + 1]) > score(state));
  const states = [...played.states.slice(0, index + 1), play(played.states[index], { redeal: true })];
  const { moments } = await review({ moves: [...played.moves.slice(0, index), { redeal: true }], states });
  expect(moments).toContainEqual(expect.objectContaining({ index, cost: null, line: [played.moves[index]] }));
});
