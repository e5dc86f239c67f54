import { newTryId } from "../src/engine/record.ts";
import { begin, outcomeOf, play, resume, stateOf } from "../src/engine/session.ts";
import { numberedSetup } from "../src/engine/setup.ts";
import { GAMES } from "../src/games/index.ts";

export const gameOf = (id) => GAMES.find((game) => game.id === id);
export const setupOf = (id, deal) => numberedSetup(gameOf(id), deal);

/** The save after `count` more moves, made at the time `now`. `pick` chooses among the legal ones. */
export function playOn(save, count, now, pick = 0) {
  const { game } = save.setup;
  let session = resume(save);
  for (let made = 0; made < count && outcomeOf(session) === "playing"; made++) {
    const state = stateOf(session);
    const placesAce = (move) =>
      game.heads(game.play(state, move)).join("").length > game.heads(state).join("").length;
    const moves = game.legalMoves(state).filter((move) => game.kindOf(move) === "card" || placesAce(move));
    session = play(session, moves[pick % moves.length], newTryId(now, pick));
  }
  return { ...session, storedSeq: now, playedSeq: now, playedAt: now };
}

export const played = (id, deal, count, now = 1000, pick = 0) =>
  playOn(begin(setupOf(id, deal)), count, now, pick);
