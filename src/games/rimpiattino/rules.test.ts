import fc from "fast-check";
import { expect, test } from "vitest";
import { rimpiattinoCases } from "../../../tests/cases.ts";
import { cardsOf, isWholeDeck, NEAPOLITAN } from "../../cards/card.ts";
import { LAST_DEAL } from "../../cards/deal.ts";
import { fits, headsOf, movesEverySuit } from "../../cards/suits.ts";
import { rimpiattinoLayout, enigmaLayout } from "./deals.ts";
import { ARRANGEMENTS, playArrangement, winningArrangements } from "./arrangements.ts";
import { chanceOfFaceDown, CHANCE_OF_WINNING, secondTryShare } from "./figures.ts";
import { rowHint } from "./hint.ts";
import { legalMoves, phaseOf, play, start } from "./rules.ts";

const layouts = fc.shuffledSubarray(cardsOf(NEAPOLITAN), { minLength: 40 });
const picks = fc.infiniteStream(fc.nat());

function playOut(state, pick = () => 0, onStep = () => {}) {
  let faceDown = 0;
  for (let moves = legalMoves(state); moves.length > 0; moves = legalMoves(state)) {
    faceDown ||= phaseOf(state) === "last-chance" ? moves.length : 0;
    state = play(state, moves[pick() % moves.length]);
    onStep(state);
  }
  return { state, won: phaseOf(state) === "won", faceDown };
}

test.each(rimpiattinoCases)("known layout %#: $note", ({ layout, winning, faceDown }) => {
  for (const suits of ARRANGEMENTS) {
    const known = { won: winning.includes(suits), faceDown: faceDown[suits] };
    expect(playOut(start(layout, suits))).toMatchObject(known);
    expect(playArrangement(layout, suits)).toMatchObject(known);
  }
});

test("at the last chance a free row takes the suit of its first card", () => {
  const results = rimpiattinoCases.slice(0, 4).map(({ layout }) => playOut(start(layout)).won);
  expect(results).toEqual([true, true, false, false]);
});

test("the order of play never changes the result, and no card is lost or doubled", () => {
  fc.assert(
    fc.property(layouts, picks, (layout, picks) => {
      const { state, won, faceDown } = playOut(
        start(layout),
        () => picks.next().value,
        ({ tableau, reserve }) => expect(isWholeDeck(NEAPOLITAN, [...tableau, ...reserve])).toBe(true),
      );
      for (const suits of ARRANGEMENTS.filter((suits) => fits(suits, state.heads))) {
        expect(playOut(start(layout, suits))).toMatchObject({ won, faceDown });
      }
    }),
    { numRuns: 300 },
  );
});

test("a king, a wrong place, another suit's row and an early turn are illegal", () => {
  const state = start(rimpiattinoLayout(1), "BCDS");
  const illegal = [
    { card: "10C", row: 2, place: 10 },
    { card: "5D", row: 3, place: 4 },
    { card: "5D", row: 1, place: 5 },
    { turn: { row: 1, place: 1 } },
  ];
  for (const move of illegal) expect(() => play(state, move)).toThrow("not a legal move");
});

test.each(rimpiattinoCases)("hints win layout %#, or say that nothing can", ({ layout, winning }) => {
  let state = start(layout);
  let hint;
  while ((hint = rowHint(layout, state, null))?.move) state = play(state, hint.move);
  expect(!hint && playOut(state).won).toBe(winning.length > 0);
});

test("nine arrangements move every suit", () => {
  expect(ARRANGEMENTS.filter((suits) => movesEverySuit(suits, headsOf("DCBS")))).toHaveLength(9);
});

test("an Enigma is the next deal with one winning arrangement, wrapping round", () => {
  expect(enigmaLayout(7)).toEqual(rimpiattinoLayout(75));
  expect(enigmaLayout(LAST_DEAL)).toEqual(rimpiattinoLayout(75));
  expect(winningArrangements(enigmaLayout(76))).toHaveLength(1);
});

test("the exact odds", () => {
  expect(chanceOfFaceDown(0)).toBeCloseTo(0.1, 12);
  expect(CHANCE_OF_WINNING).toBeCloseTo(0.2514636, 7);
  expect(secondTryShare(Array(25).fill(0).with(6, 10))).toBeCloseTo(6 / 23);
});
