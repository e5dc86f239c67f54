import { type Card, type Layout, suitOf } from "../../cards/card.ts";
import type { Placement } from "../../cards/place.ts";
import { type Arrangement, fits } from "../../cards/suits.ts";
import { winningArrangements } from "./arrangements.ts";
import { legalMoves, type RimpiattinoState, rowsFor } from "./rules.ts";

/** A `forced` move needs no look under the cards. `hopeless`: the rows already chosen lose, and `suits` win. `unwinnable`: every arrangement loses. */
export type RowHint =
  | { readonly kind: "forced" | "winning"; readonly move: Placement }
  | { readonly kind: "hopeless"; readonly suits: Arrangement }
  | { readonly kind: "unwinnable" };

/** A hint for the card that the player holds, or else for the first that has a choice of rows. */
export function rowHint(layout: Layout, state: RimpiattinoState, held: Card | null): RowHint | null {
  const moves = legalMoves(state).filter((move) => "card" in move);
  const hasChoice = (card: Card): boolean => rowsFor(state.heads, suitOf(card)).length > 1;
  const card = held ?? (moves.find((move) => hasChoice(move.card)) ?? moves[0])?.card;
  const own = moves.filter((move) => move.card === card);
  if (own.length === 0) return null;
  if (own.length === 1) return { kind: "forced", move: own[0] };
  const winning = winningArrangements(layout);
  const move = own.find(({ row }) =>
    winning.some((suits) => fits(suits, state.heads) && suits[row - 1] === suitOf(card)),
  );
  if (move) return { kind: "winning", move };
  return winning.length > 0 ? { kind: "hopeless", suits: winning[0] } : { kind: "unwinnable" };
}
