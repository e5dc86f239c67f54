import { hashText } from "../src/cards/shuffle.ts";
import { dailyKey, dailyOf } from "../src/engine/challenge/group.ts";
import { addDays } from "../src/engine/daily.ts";
import { readLink } from "../src/engine/link.ts";
import { redealsOf } from "../src/engine/session.ts";
import { asDealt } from "../src/engine/setup.ts";
import { GAMES } from "../src/games/index.ts";

/** A game with its figures, from its moves. */
function gameOfMoves(setup, moves, told = {}) {
  const { game, layout, options } = setup;
  const state = moves.reduce((before, move) => game.play(before, move), game.start(layout, options));
  const performance = {
    won: game.outcome(state) === "won",
    try: 1,
    score: game.score(state),
    helped: moves.some((move) => move.granted),
    redeals: redealsOf({ setup, moves }).length,
    undos: 0,
    elapsed: 61_000,
    ...told,
  };
  return { setup, moves, performance };
}

/** Played to its end. It asks for `granted` redeals, and for more until it has `least` moves. */
export function playedAtRandom(setup, seed, wishes = {}) {
  const { granted = 0, least = 0, ...told } = wishes;
  const { game, layout, options } = setup;
  let state = game.start(layout, options);
  const moves = [];
  // Some rules let a card go back and forth for ever.
  const seen = new Set();
  const isNew = (move) => !seen.has(JSON.stringify(game.play(state, move)));

  function pool(draw) {
    const wantsMore = moves.length < least || moves.filter((move) => move.granted).length < granted;
    if (game.outcome(state) !== "playing") return (wantsMore && game.grantedMoves?.(state)) || [];
    const takesNote = moves.length < least - 15 || draw % 5 === 0;
    const legal = game.legalMoves(state).filter(isNew);
    const kinds = [takesNote && "note", "card", "redeal", "preparation"];
    return (
      kinds.map((kind) => legal.filter((move) => game.kindOf(move) === kind)).find((some) => some.length) ??
      []
    );
  }

  for (;;) {
    const draw = hashText(String(moves.length), seed);
    const choices = pool(draw);
    if (choices.length === 0) break;
    moves.push(choices[(draw >>> 3) % choices.length]);
    state = game.play(state, moves.at(-1));
    seen.add(JSON.stringify(state));
  }
  return game.outcome(state) === "playing"
    ? playedAtRandom(setup, seed + 1000, wishes)
    : gameOfMoves(setup, moves, told);
}

export const setupOfLink = async (query) => (await readLink(query, GAMES, "2030-01-01")).setup;

export const randomGame = async (query, seed, wishes) =>
  playedAtRandom(await setupOfLink(query), seed, wishes);

/** What a link carries when the first of `names` sends this game. The others have a result each, and all have `days` of points. */
export function postOf(
  { setup, moves, performance },
  names = ["Anna"],
  { days = 0, daily = dailyOf(setup, "2026-12-14") } = {},
) {
  const players = names.map((name, index) => ({
    id: hashText(`player ${index}`),
    name,
    changed: 29_970_000 + index,
  }));
  const members = players.map(({ id }) => id);
  const points = members.flatMap((player, index) =>
    Array.from({ length: days }, (_, n) => ({
      ...{ daily: dailyKey(daily), day: addDays(daily.since, n), player },
      points: 1 + ((index + n) % 3),
    })),
  );
  const results = members.map((player, index) =>
    index === 0
      ? { player, performance, played: { suits: setup.options.suits, moves } }
      : { player, performance: { ...performance, try: index, undos: 20 * index, elapsed: 600_000 } },
  );
  return {
    players,
    group: { id: 4_000_000_000, members, daily: days > 0 ? daily : undefined, points },
    challenge: { group: 4_000_000_000, setup: asDealt(setup), results },
  };
}
