import { isAceMove } from "./moves.ts";
import type { GapsMove, GapsState } from "./rules.ts";

/** A game so far: the position before each move, then the present one. */
export interface Played {
  readonly moves: readonly GapsMove[];
  readonly states: readonly GapsState[];
}

/** The play between two redeals, as the indices of its first and last positions. */
export interface Round {
  readonly first: number;
  readonly last: number;
}

export const presentOf = ({ states }: Played): GapsState => states[states.length - 1];

export const isRedealt = ({ moves }: Played): boolean => moves.some((move) => "redeal" in move);

/** The first round begins once the aces are placed. */
export function roundsOf({ moves }: Played): Round[] {
  const redeals = moves.flatMap((move, index) => ("redeal" in move ? [index] : []));
  const firsts = [moves.filter(isAceMove).length, ...redeals.map((index) => index + 1)];
  return firsts.map((first, round) => ({ first, last: redeals[round] ?? moves.length }));
}
