import { describe, expect, test } from "vitest";
import { drop, tap } from "../../src/engine/gesture.ts";
import { newEventsOf } from "../../src/engine/record.ts";
import {
  begin,
  canUndo,
  outcomeOf,
  play,
  replace,
  resume,
  stateOf,
  toSave,
  undo,
} from "../../src/engine/session.ts";
import { numberedSetup as numbered, withOptions } from "../../src/engine/setup.ts";
import { rimpiattinoCases } from "../cases.ts";
import { gameNamed } from "../table.ts";

const gameOf = (session) => session.setup.game;
const numberedSetup = (id, deal) => numbered(gameNamed(id), deal);
const choicesOf = (session) => gameOf(session).choices(stateOf(session));
const step = (session, id = "a") => play(session, choicesOf(session)[0].move, id);
const typed = (id, { layout }, suits = null) =>
  begin({ game: gameNamed(id), layout, options: { ...gameNamed(id).defaults, suits } });
const known = (note) => rimpiattinoCases.find((other) => other.note === note);
const buchi = (fill) => begin(withOptions(numberedSetup("buchi", 7), { fill, suits: "BCDS" }));

function playOut(session, id) {
  while (outcomeOf(session) === "playing") session = step(session, id);
  return session;
}

describe("undo in Rimpiattino", () => {
  test("stops at a choice of row, but not at the fourth suit's forced row", () => {
    let session = begin(numberedSetup("rimpiattino", 1));
    const undoable = [];
    for (const [card, row] of [
      ["5D", 1],
      ["9S", 2],
      ["9C", 3],
      ["3C", 3],
      ["6B", 4],
    ]) {
      session = play(session, { card, row, place: parseInt(card) }, "a");
      undoable.push(canUndo(session));
    }
    expect(undoable).toEqual([false, false, false, true, true]);
  });

  test("ends when the last chance turns a card, and at the result", () => {
    let session = typed("rimpiattino", known("BCDS wins at the last chance with three cards"), "BCDS");
    while ("card" in choicesOf(session)[0].move) session = step(session);
    expect(canUndo(session)).toBe(true);
    expect(canUndo(step(session))).toBe(false);
    expect(canUndo(playOut(typed("rimpiattino", known("BCDS turns all 36 cards"), "BCDS")))).toBe(false);
  });
});

test("Enigma ends at the fourth king, and can be undone to the start", () => {
  let session = playOut(typed("enigma", known("BCDS loses by one ring of two"), "BCDS"));
  expect([outcomeOf(session), session.moves.every((move) => "card" in move)]).toEqual(["lost", true]);
  while (canUndo(session)) session = undo(session);
  expect(session.moves).toEqual([]);
});

test("redo follows the undone moves until another is made", () => {
  const undone = undo(undo(step(step(buchi("both")))));
  expect(play(undone, undone.undone[0], "a").undone).toHaveLength(1);
  expect(play(undone, choicesOf(undone)[1].move, "a").undone).toEqual([]);
});

describe("a try", () => {
  test("starts at its first card move: aces and restarts alone leave no record", () => {
    const session = step(replace(begin(numberedSetup("buchi", 7)), numberedSetup("buchi", 7)));
    expect([session.moves.length, session.tryId, newEventsOf(session, 0)]).toEqual([1, null, []]);
  });

  test("can be taken back after any number of new games, until the next move", () => {
    const played = step(begin(numberedSetup("rimpiattino", 1)));
    const later = replace(replace(played, numberedSetup("rimpiattino", 2)), numberedSetup("rimpiattino", 3));
    expect(stateOf(resume(later.previous))).toEqual(stateOf(played));
    expect(step(later).previous).toBeNull();
  });
});

test("a save with an illegal move does not resume", () => {
  const save = toSave(step(buchi("both")));
  expect(() => resume({ ...save, undone: [{ redeal: true }] })).toThrow("not a legal move");
});

describe("gestures", () => {
  const at = (row, place) => ({ row, place });
  const tapOn = (session, selected, place, quick = false) =>
    tap(gameOf(session), stateOf(session), selected, place, quick);
  // The reserve ends in 9S 9C 3C; the coins have row 1 and the batons row 2.
  const table = play(
    play(begin(numberedSetup("rimpiattino", 1)), { card: "5D", row: 1, place: 5 }, "a"),
    { card: "6B", row: 2, place: 6 },
    "a",
  );

  test.each([
    [null, at(3, 9), "no-card-taken"],
    [at(0, 2), at(3, 8), "wrong-place"],
    [at(0, 2), at(1, 9), "row-of-another-suit"],
  ])("with %j selected, a tap on %j is refused as %s", (selected, place, code) => {
    expect(tapOn(table, selected, place).refusal.code).toBe(code);
  });

  test("a suit that has a row cannot take another", () => {
    const next = play(table, { card: "9C", row: 3, place: 9 }, "a");
    expect(drop(gameOf(next), stateOf(next), at(0, 4), at(4, 3)).refusal.code).toBe("suit-has-a-row");
  });

  test("a tap moves or drops the selection, and quick play never chooses a row", () => {
    expect(tapOn(table, at(0, 2), at(0, 3))).toEqual({ select: at(0, 3) });
    expect(tapOn(table, at(0, 2), at(0, 2))).toEqual({ select: null });
    expect(tapOn(table, null, at(0, 2), true)).toEqual({ select: at(0, 2) });
    const set = begin(withOptions(table.setup, { suits: "BCDS" }));
    expect(tapOn(set, null, at(0, 2), true)).toEqual({ move: { card: "9S", row: 4, place: 9 } });
  });

  test("a gap with one move makes it, and one with two waits for the card", () => {
    expect(tapOn(buchi("right"), null, at(2, 2))).toEqual({ move: { card: "2C", row: 2, place: 2 } });
    expect(tapOn(buchi("both"), null, at(2, 2))).toEqual({ select: at(2, 2) });
    expect(tapOn(buchi("both"), at(2, 2), at(3, 1))).toEqual({ move: { card: "5C", row: 2, place: 2 } });
  });

  test("under right, the ace does not call its 2", () => {
    const layout = numberedSetup("buchi", 7).layout;
    const aceFirst = ["1B", "2D", ...layout.filter((card) => card !== "1B" && card !== "2D")];
    const session = typed("buchi", { layout: aceFirst }, "BCDS");
    const two = aceFirst.indexOf("2B");
    expect(tapOn(session, null, at(1, 1)).refusal.code).toBe("ace-does-not-call");
    expect(tapOn(session, null, at(Math.floor(two / 10) + 1, (two % 10) + 1)).refusal.code).toBe(
      "ace-does-not-call",
    );
  });
});
