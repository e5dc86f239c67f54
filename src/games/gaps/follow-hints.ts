import { headsOf } from "../../cards/suits.ts";
import { BEST_EFFORT, hintEffort } from "./effort.ts";
import { REDEAL } from "./moves.ts";
import { type GapsState, isWon, moveCard, play } from "./rules.ts";
import { bestOfRound } from "./solver/best.ts";
import { verdictOf } from "./solver/solve.ts";

/** Whether a player who follows every hint of the coach wins. Aces that are placed stay where they are. */
export function hintsWin(state: GapsState): boolean {
  if (isWon(state)) return true;
  const verdict = verdictOf(state, hintEffort(state.fill));
  if (verdict === "winnable") return true;
  if (verdict === "unwinnable" && state.redeals === 0) return false;
  const { suits, moves, proven } = bestOfRound(state, BEST_EFFORT);
  const end = { ...state, ...moves.reduce(moveCard, suits ? { ...state, heads: headsOf(suits) } : state) };
  if (isWon(end) || (moves.length > 0 && !proven)) return hintsWin(end);
  return state.redeals > 0 && hintsWin(play(end, REDEAL));
}
