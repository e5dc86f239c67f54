import type { Card } from "../../cards/card.ts";
import { isKing, type RimpiattinoMove, type RimpiattinoState } from "./rules.ts";

// The reserve as a face-down pile, in the order of its slots. Each slot is played until a king fills it, so the moves
// are those of the open reserve. Only what the player sees differs.

export interface Pile {
  /** The cards still face down in it. */
  readonly left: number;
  /** The card to play. */
  readonly held: Card | null;
  /** In the order in which they came out. */
  readonly kings: readonly Card[];
}

/** How many of the pile's cards can be turned before a move is due: the kings on top, and one more. */
export function mostTurned({ reserve }: RimpiattinoState): number {
  return reserve.findIndex((card) => !isKing(card)) + 1 || reserve.length;
}

/** How many must have been turned to come from `dealt` to this position, and to have taken back `undone`. */
export function leastTurned(
  dealt: RimpiattinoState,
  state: RimpiattinoState,
  undone?: RimpiattinoMove,
): number {
  if (state.faces.some((face) => face === "right" || face === "wrong")) return state.reserve.length;
  const wasPlayed = (card: Card, slot: number): boolean =>
    card !== dealt.reserve[slot] || (!!undone && "card" in undone && undone.card === card);
  return state.reserve.slice(0, mostTurned(state)).map(wasPlayed).lastIndexOf(true) + 1;
}

export function pileOf({ reserve }: RimpiattinoState, turned: number): Pile {
  const seen = reserve.slice(0, turned);
  return {
    left: reserve.length - turned,
    held: seen.find((card) => !isKing(card)) ?? null,
    kings: seen.filter(isKing),
  };
}
