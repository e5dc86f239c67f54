import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { isWholeDeck } from "../../src/cards/card.ts";
import { DECKS } from "../../src/games/gaps/deals.ts";
import { endgamesOf } from "../../src/games/gaps/endgames.ts";
import { cardMoves, moveCard, start } from "../../src/games/gaps/rules.ts";
import { solve } from "../../src/games/gaps/solver/solve.ts";
import { LADDERS } from "./ladders.ts";

describe.each([
  ["lacune", "698032cd7a0b"],
  ["buchi", "6cb6430258fa"],
])("the ladder of %s", (game, pin) => {
  test("may never change", async () => {
    const text = JSON.stringify(await endgamesOf(game));
    expect(createHash("sha256").update(text).digest("hex").slice(0, 12)).toBe(pin);
  });

  test("teaches four ideas, then climbs to 30 moves", async () => {
    const ladder = await endgamesOf(game);
    expect(ladder.flatMap(({ idea }) => idea ?? [])).toEqual(["king", "dead-gap", "order", "parking"]);
    const moves = ladder.slice(4).map((endgame) => endgame.moves);
    expect(moves).toEqual([...moves].sort((a, b) => a - b));
    expect([moves[0], moves[55]]).toEqual([7, 30]);
    expect((await LADDERS.find(({ name }) => name === game).check(12)).faults).toEqual([]);
  });

  test("has, by the solver too, a winning and a losing first move in every endgame", async () => {
    for (const { layout, suits } of await endgamesOf(game)) {
      expect(isWholeDeck(DECKS[game], layout)).toBe(true);
      const position = start(DECKS[game], layout, { fill: "right", suits });
      const verdicts = cardMoves(position).map((move) => solve(moveCard(position, move)).verdict);
      expect(new Set(verdicts)).toEqual(new Set(["winnable", "unwinnable"]));
    }
  });
});

test("Montana's ladder may never change, and under both rules has a winning and a losing first move", async () => {
  const ladder = await endgamesOf("montana");
  expect(createHash("sha256").update(JSON.stringify(ladder)).digest("hex").slice(0, 12)).toBe("d40aa85b5bae");
  expect([ladder.length, ladder[4].moves, ladder[59].moves]).toEqual([60, 7, 30]);
  for (const fill of ["montana", "addiction"]) {
    for (const { layout } of ladder) {
      const position = start(DECKS.montana, layout, { fill });
      const verdicts = cardMoves(position).map((move) => solve(moveCard(position, move)).verdict);
      expect(new Set(verdicts)).toEqual(new Set(["winnable", "unwinnable"]));
    }
  }
});
