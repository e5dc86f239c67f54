import { hashText } from "../src/cards/shuffle.ts";
import { readLink } from "../src/engine/link.ts";
import { redealsOf } from "../src/engine/session.ts";
import { GAMES } from "../src/games/index.ts";

/** A game as a challenge holds it, from its moves. */
export function gameOfMoves(setup, moves, { name = "Anna", ...told } = {}) {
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
  return { name, tag: hashText(name) >>> 8, setup, moves, performance };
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
