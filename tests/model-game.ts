import { REDEAL } from "../src/games/gaps/moves.ts";
import type { Played } from "../src/games/gaps/played.ts";
import { modelWins } from "../src/games/gaps/player.ts";
import type { Position } from "../src/games/gaps/position.ts";
import { cardMoves, type GapsMove, type GapsState, isWon, moveCard, play } from "../src/games/gaps/rules.ts";

/** The model player's whole game from this position, with its redeals. The seed also picks how far it sees. */
export function modelGame(first: GapsState, seed: number): Played {
  const moves: GapsMove[] = [];
  const states = [first];
  let state = first;

  function make(move: GapsMove): void {
    moves.push(move);
    states.push((state = play(state, move)));
  }

  function onMove({ cells }: Position): void {
    if (!isWon(state))
      make(cardMoves(state).find((move) => String(moveCard(state, move).cells) === String(cells))!);
  }

  for (;;) {
    modelWins(state, { sight: 2 + (seed % 3), seed, onMove });
    if (isWon(state) || state.redeals === 0) return { moves, states };
    make(REDEAL);
  }
}
