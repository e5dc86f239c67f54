import type { Card } from "../../cards/card.ts";
import { type Place, type Placement, samePlace } from "../../cards/place.ts";
import { whereIs } from "./board.ts";
import type { Position } from "./position.ts";
import { isLocked, moveCard } from "./rules.ts";
import { isLegal } from "./sight.ts";

/** How a move spoils a line: `card` can no longer go to `at`. */
export interface Cost {
  /**
   * `silenced`: the card that moved was calling it into the gap beside it.
   * `too-early`: the card that moved would have called it, once the place beside it was free.
   * `taken`: the card that moved has filled a gap that would have taken it, with another neighbour.
   * `rival`: the card that moved has filled a gap that took either of them.
   * `locked`: it is the 2 that moved, and it can never move again.
   */
  readonly kind: "silenced" | "too-early" | "taken" | "rival" | "locked";
  readonly card: Card;
  readonly at: Place;
}

/** Makes `move`, then `line` until it breaks. Null if it can all still be played. */
export function costOf(before: Position, move: Placement, line: readonly Placement[]): Cost | null {
  let position = moveCard(before, move);
  for (const next of line) {
    const { card, ...at } = next;
    if (samePlace(whereIs(position, card), at)) continue;
    if (isLocked(position, card)) return { kind: "locked", card, at };
    if (samePlace(whereIs(position, move.card), at))
      return { kind: isLegal(before, next) ? "rival" : "taken", card, at };
    if (!isLegal(position, next)) return { kind: isLegal(before, next) ? "silenced" : "too-early", card, at };
    position = moveCard(position, next);
  }
  return null;
}
