import {
  legalMoves,
  phaseOf,
  type RimpiattinoMove,
  type RimpiattinoState,
} from "../../games/rimpiattino/rules.ts";
import type { Game } from "../game.ts";
import { boardOf, rimpiattino } from "./rimpiattino.ts";

/** With every card in sight the last chance holds no surprise, so it is played out at once. */
function skipLastChance(state: RimpiattinoState): RimpiattinoState {
  while (phaseOf(state) === "last-chance") state = rimpiattino.play(state, legalMoves(state)[0]);
  return state;
}

export const enigma: Game<RimpiattinoState, RimpiattinoMove> = {
  ...rimpiattino,
  start: (setup) => skipLastChance(rimpiattino.start(setup)),
  play: (state, move) => skipLastChance(rimpiattino.play(state, move)),
  canUndo: () => true,
  board: (state) => boardOf(state, true),
};
