import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { valuesOf } from "../../tests/options.ts";
import { visit } from "../../tests/table.ts";
import { cardsOf, isWholeDeck } from "../cards/card.ts";
import { GameError } from "../cards/error.ts";
import { sameMove } from "../cards/move.ts";
import { ROWS } from "../cards/place.ts";
import { cellAt, cellsOf } from "../engine/board.ts";
import { dailySetup } from "../engine/daily.ts";
import { printLink, readLink } from "../engine/link.ts";
import { begin, canUndo, outcomeOf, play, resume, stateOf, undo } from "../engine/session.ts";
import { numberedSetup, setupKey, withOptions } from "../engine/setup.ts";
import { decodeSave, encodeSave } from "../engine/storage/save.ts";
import { ANALYSES } from "./analyses.ts";
import { GAMES } from "./index.ts";

// What shared code counts on, checked of every game in the list.

function setupsOf(game) {
  const options = Object.keys(game.defaults)
    .filter((name) => name !== "suits")
    .map((name) => [name, fc.constantFrom(...valuesOf(game, name))]);
  const orders = fc.shuffledSubarray([...game.deck.suits], { minLength: 4 }).map((suits) => suits.join(""));
  return fc
    .tuple(
      fc.integer({ min: 1, max: 1e9 }),
      fc.record({ ...Object.fromEntries(options), suits: fc.option(orders, { freq: 2 }) }),
    )
    .map(([deal, chosen]) => withOptions(numberedSetup(game, deal), { ...chosen }));
}

/** Every session met on a random walk. Two steps in three are made on the board, so that games get somewhere. */
function walk(setup, picks) {
  const sessions = [begin(setup)];
  for (const pick of picks) {
    const session = sessions.at(-1);
    const onBoard = setup.game.choices(stateOf(session)).map(({ move }) => move);
    const moves = pick % 3 && onBoard.length > 0 ? onBoard : setup.game.legalMoves(stateOf(session));
    if (moves.length > 0) sessions.push(play(session, moves[(pick >> 2) % moves.length], "a"));
  }
  return sessions;
}

/** A game won as its solver says: by its moves where it gives any, or else by keeping to winnable positions. */
function winOf(setup) {
  const { game } = setup;
  const { solve } = ANALYSES[game.id];
  let session = begin(setup);
  while (outcomeOf(session) === "playing") {
    const state = stateOf(session);
    const keepsWin = ({ move }) => solve(game.play(state, move), {}).verdict === "winnable";
    const moves = solve(state, {}).moves ?? [game.choices(state).find(keepsWin).move];
    for (const move of moves) session = play(session, move, "a");
  }
  return session;
}

test("no two games share an id", () => {
  expect(new Set(GAMES.map(({ id }) => id)).size).toBe(GAMES.length);
});

describe.each(GAMES.map((game) => [game.id, game]))("%s", (_, game) => {
  const picks = fc.array(fc.nat(4000), { minLength: 60, maxLength: 60 });
  const walks = fc.sample(fc.tuple(setupsOf(game), picks), 12).map((args) => walk(...args));
  const sessions = walks.flat();

  test("deals its whole deck in its shape, the same each time", () => {
    expect(isWholeDeck(game.deck, game.deal(7))).toBe(true);
    expect(game.deal(7)).toHaveLength(ROWS.length * game.width + game.reserve);
    expect(game.deal(7)).toEqual(game.deal(7));
    expect(game.deal(7)).not.toEqual(game.deal(70_000));
  });

  test("plays its legal moves without changing the state, and offers no other on the board", () => {
    for (const state of sessions.map(stateOf)) {
      const before = JSON.stringify(state);
      const legal = game.legalMoves(state);
      expect(legal.every((move) => v.is(game.moveSchema, move) && game.play(state, move))).toBe(true);
      expect(JSON.stringify(state)).toBe(before);
      const board = game.board(state);
      const isSound = ({ move, from, to }) =>
        legal.some((each) => sameMove(each, move)) && cellAt(board, from) && cellAt(board, to);
      expect(game.choices(state).every(isSound)).toBe(true);
      if (game.outcome(state) === "playing") expect(legal).not.toEqual([]);
    }
  });

  test("throws on any other move", () => {
    const met = sessions.flatMap(({ moves }) => moves.slice(-1));
    let refused = 0;
    for (const [index, state] of sessions.map(stateOf).entries()) {
      const move = met[(index * 31) % met.length];
      if (game.legalMoves(state).some((legal) => sameMove(legal, move))) continue;
      expect(() => game.play(state, move)).toThrow(GameError);
      refused++;
    }
    expect(refused).toBeGreaterThan(20);
  });

  test("replays a stored save", () => {
    for (const session of walks.map((each) => undo(each.at(-1)))) {
      const replayed = resume(decodeSave(GAMES, JSON.parse(JSON.stringify(encodeSave(session)))));
      expect([replayed.states, replayed.undone]).toEqual([session.states, session.undone]);
    }
  });

  test("undo restores the position, and redo the one after it", () => {
    const undoable = walks.flatMap((each) =>
      each.flatMap((session, i) => (canUndo(session) ? [[each[i - 1], session]] : [])),
    );
    expect(undoable.length).toBeGreaterThan(20);
    for (const [before, after] of undoable) {
      const undone = undo(after);
      expect(stateOf(undone)).toEqual(stateOf(before));
      expect(stateOf(play(undone, undone.undone[0], "a"))).toEqual(stateOf(after));
    }
  });

  test("scores in full when it is won, and never more", async () => {
    const win = winOf(await dailySetup(game, "2026-12-25", "easy"));
    expect(outcomeOf(win)).toBe("won");
    for (const session of [...sessions, win]) {
      const score = game.score(stateOf(session));
      expect(score).toBeLessThanOrEqual(game.fullScore);
      if (outcomeOf(session) !== "playing")
        expect(score === game.fullScore).toBe(outcomeOf(session) === "won");
    }
  });

  test("gives back from a link the table that printed it", async () => {
    const numbered = walks.map(([{ setup }]) => setup);
    const days = await Promise.all(
      [undefined, "easy", "hard"].map((level) => dailySetup(game, "2026-12-25", level)),
    );
    for (const setup of [...numbered, ...numbered.map((each) => ({ ...each, deal: undefined })), ...days]) {
      const { setup: read } = await readLink(printLink(setup), GAMES, "2026-12-25");
      expect([setupKey(read), read.deal, read.day, read.level]).toEqual([
        setupKey(setup),
        setup.deal,
        setup.day,
        setup.level,
      ]);
    }
  });

  test("keeps every face-down card out of the board and the choices", () => {
    for (const state of sessions.map(stateOf)) {
      const cells = cellsOf(game.board(state));
      const shown = cells.flatMap(({ card, look }) => (card && look !== "down" ? [card] : []));
      const hidden = cardsOf(game.deck).filter((card) => !shown.includes(card));
      if (!cells.some(({ look }) => look === "down")) continue;
      const told = JSON.stringify([game.board(state), game.choices(state)]);
      expect(hidden.filter((card) => told.includes(`"${card}"`))).toEqual([]);
      expect(hidden).toHaveLength(cells.filter(({ look }) => look === "down").length);
    }
  });

  test.each(["it", "en"])(
    "has a view and a page about it, with words for every refusal, in %s",
    async (language) => {
      const app = await visit(`?game=${game.id}&deal=7&lang=${language}`);
      await app.views.loadAbouts();
      expect(app.views.aboutOf(game).blurb).toMatch(/\w/);
      expect(app.views.aboutOf(game).rules).not.toEqual([]);
      for (const session of walks
        .slice(0, 4)
        .flatMap((each) => [each[0], each[each.length >> 1], each.at(-1)])) {
        app.play.lay(session);
        const view = app.views.current.value;
        const places = cellsOf(app.play.board.value).map(({ at }) => at);
        const holds = [null, ...app.play.choices.value.slice(0, 1).map(({ from }) => from)];
        const words = holds.flatMap((from) =>
          places.map((to) => view.refusal(game.refusal(stateOf(session), from, to))),
        );
        if (outcomeOf(session) === "playing") words.push(view.guidance());
        expect(words.filter((text) => !text || /\b(undefined|null|NaN)\b/.test(text))).toEqual([]);
      }
    },
  );
});
