import { type Card, type Layout, NEAPOLITAN, type Suit, suitOf } from "../../cards/card.ts";
import type { Placement } from "../../cards/place.ts";
import { fits, type Heads, headsOf } from "../../cards/suits.ts";
import { ARRANGEMENTS, winningArrangements } from "./arrangements.ts";
import { ringsOf } from "./rings.ts";
import { legalMoves, type RimpiattinoState, rowsFor } from "./rules.ts";

/** The heads, with the fourth suit in its row once the other three have theirs. */
export function knownHeads(heads: Heads): Heads {
  const free = NEAPOLITAN.suits.filter((suit) => !heads.includes(suit));
  return free.length === 1 ? heads.with(heads.indexOf(null), free[0]) : heads;
}

/** `winning` and `hopeless` come from looking under the cards; a `forced` move needs no look. */
export type RowHint =
  { readonly kind: "forced" | "winning"; readonly move: Placement } | { readonly kind: "hopeless" };

/** About the card that the player holds, or else about the first that has a choice of rows. */
export function rowHint(
  layout: Layout,
  state: RimpiattinoState,
  held: Card | null,
  isFaceUp = false,
): RowHint | null {
  const moves = legalMoves(state).filter((move) => "card" in move);
  const hasChoice = (card: Card): boolean => rowsFor(state.heads, suitOf(card)).length > 1;
  const card = held ?? (moves.find((move) => hasChoice(move.card)) ?? moves[0])?.card;
  const own = moves.filter((move) => move.card === card);
  if (own.length === 0) return null;
  if (own.length === 1 && !isFaceUp) return { kind: "forced", move: own[0] };
  const winning = winningArrangements(layout).filter((suits) => fits(suits, state.heads));
  const move = own.find(({ row }) => winning.some((suits) => suits[row - 1] === suitOf(card)));
  return move ? { kind: "winning", move } : { kind: "hopeless" };
}

/** The rings that lost a game. Rows still free take the suits that leave the fewest cards astray. */
export function losingRings(state: RimpiattinoState): { heads: Heads; rings: number[][] } {
  return ARRANGEMENTS.filter((suits) => fits(suits, state.heads))
    .map((suits) => ({ heads: headsOf(suits), rings: ringsOf(state, headsOf(suits)) }))
    .reduce((best, other) => (other.rings.flat().length < best.rings.flat().length ? other : best));
}

/** The real heads, and on free rows the pencilled suits that are still to be had. */
export function withPencilled(heads: Heads, pencilled: Heads): Heads {
  return heads.map((suit, row) => suit ?? (heads.includes(pencilled[row]) ? null : pencilled[row]));
}

/** Pencils on a free row the next suit that no other row has, and after the last one none. */
export function pencilNext(heads: Heads, pencilled: Heads, row: number): Heads {
  const shown = withPencilled(heads, pencilled);
  const current = shown[row - 1];
  const next = NEAPOLITAN.suits.find(
    (suit: Suit) => !shown.includes(suit) && (current === null || suit > current),
  );
  return shown.with(row - 1, next ?? null).map((suit, i) => (heads[i] ? null : suit));
}
