import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { NEAPOLITAN } from "../cards/card.ts";
import { shuffledDeck } from "../cards/deal.ts";
import { deal, legalMoves, odds, outcome, parse, play, print, solve, start } from "../index.ts";

// Cards are taken one by one, and the game is won at the third.
vi.mock("../games/index.ts", () => ({
  GAMES: [
    {
      id: "toy",
      name: "Toy",
      deck: NEAPOLITAN,
      width: 8,
      reserve: 8,
      deal: (number) => shuffledDeck(NEAPOLITAN, "toy", number),
      defaults: { suits: null },
      settle: () => ({ suits: null }),
      optionReaders: {},
      start: (layout) => ({ left: layout.slice(0, 3) }),
      legalMoves: ({ left }) => left.map((card) => ({ card })),
      play: ({ left }, { card }) => ({ left: left.filter((other) => other !== card) }),
      outcome: ({ left }) => (left.length > 0 ? "playing" : "won"),
      moveSchema: v.object({ card: v.string() }),
    },
  ],
}));

test("a game with no analysis is dealt, read and played, but not solved", () => {
  const layout = deal("toy", 1);
  expect(parse("toy", print("toy", layout))).toEqual(layout);
  const state = start("toy", layout);
  expect(outcome(state)).toBe("playing");
  expect(outcome(legalMoves(state).reduce(play, state))).toBe("won");
  expect(() => solve(state)).toThrow("Toy has no solver");
  expect(() => odds("toy")).toThrow("Toy has no solver");
});
