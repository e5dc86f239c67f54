import { expect, test } from "vitest";
import { indexOf } from "../../cards/place.ts";
import { whereIs } from "./board.ts";
import { costOf } from "./cost.ts";
import { dealLayout, DECKS } from "./deals.ts";
import { cardMoves, fillersOf, moveCard, start } from "./rules.ts";
import { solve } from "./solver/solve.ts";

/** Every losing move beside the solutions of the first deals. */
function* mistakes(fill) {
  for (let deal = 1; deal <= 3; deal++) {
    const dealt = start(DECKS.buchi, dealLayout("buchi", deal), { fill });
    const { suits, moves = [] } = solve(dealt);
    let before = { ...dealt, heads: [...(suits ?? "")] };
    for (const [made, right] of moves.entries()) {
      for (const move of cardMoves(before)) {
        const after = moveCard(before, move);
        if (solve(after, { nodes: 500 }).verdict === "unwinnable")
          yield { before, move, after, line: moves.slice(made) };
      }
      before = moveCard(before, right);
    }
  }
}

function canEverMove(position, card, seen = new Set()) {
  if (seen.size === seen.add(String(position.cells)).size) return false;
  return cardMoves(position).some(
    (move) => move.card === card || canEverMove(moveCard(position, move), card, seen),
  );
}

const CLAIMS = {
  locked: ({ move, after }, { card }) => card === move.card && !canEverMove(after, card),
  "dead-gap": ({ before, move, after }, { at }) =>
    before.cells[indexOf(at, 10)] === move.card && fillersOf(after, at).length === 0,
  silenced: ({ before, after }, { card, at }) =>
    fillersOf(before, at).includes(card) && fillersOf(after, at).length === 0,
  "too-early": ({ before, move }, { card }) => {
    const { row, place } = whereIs(before, move.card);
    return fillersOf(before, { row, place: place + (before.fill === "right" ? -1 : 1) }).includes(card);
  },
  taken: ({ move, line }, { card }) =>
    card !== move.card &&
    line.find(({ row, place }) => row === move.row && place === move.place).card === card,
};

test("most mistakes have a cost, and each cost is true", () => {
  const costs = [...mistakes("right"), ...mistakes("left")].map((mistake) => {
    const cost = costOf(mistake.before, mistake.move, mistake.line);
    if (cost) expect(CLAIMS[cost.kind](mistake, cost), cost.kind).toBe(true);
    return cost?.kind;
  });
  expect(costs.filter(Boolean).length).toBeGreaterThan(0.9 * costs.length);
  expect(new Set(costs.filter(Boolean))).toEqual(new Set(Object.keys(CLAIMS)));
});
