import { type Card, rankOf, suitOf } from "../../../cards/card.ts";
import { indexOf, ROWS } from "../../../cards/place.ts";
import type { Heads } from "../../../cards/suits.ts";
import type { EnigmaState } from "./game.ts";
import { isCrossed, withSuit } from "./notes.ts";
import { chainFrom, type Ring, ringAt } from "../rings.ts";
import { isKing, WIDTH } from "../rules.ts";

/** A card's chain, as far as the suits that have a row take it. */
export type Trace = {
  /** The places met, from the card's own if it lies in the rows. */
  readonly indexes: readonly number[];
  readonly last: Card;
} & (
  | { readonly end: "king" | "home" }
  | { readonly end: "ring"; readonly ring: Ring }
  /** The suit of `last` has no row. `forks` are the places that the notes leave to that card. */
  | { readonly end: "open"; readonly forks: readonly number[] }
);

export function traceOf(state: EnigmaState, heads: Heads, card: Card): Trace {
  const { tableau } = state;
  const homes = chainFrom(tableau, heads, card);
  const last = homes.length > 0 ? tableau[homes[homes.length - 1]] : card;
  const indexes = tableau.includes(card) ? [tableau.indexOf(card), ...homes] : homes;
  if (isKing(last)) return { indexes, last, end: "king" };
  if (homes.length === 1 && last === card) return { indexes, last, end: "home" };
  if (homes.length > 1 && last === card)
    return { indexes, last, end: "ring", ring: ringAt(tableau, heads, indexes.slice(0, -1)) };
  const rows = ROWS.filter((row) => !heads[row - 1] && !isCrossed(state, { suit: suitOf(last), row }));
  const forks = rows.map((row) => indexOf({ row, place: rankOf(last) }, WIDTH));
  // If one of those rows leads back to the first card, follow it: it shows a ring.
  const closing = homes.length > 0 ? rows[forks.indexOf(tableau.indexOf(card))] : undefined;
  if (closing) return traceOf(state, withSuit(heads, { suit: suitOf(last), row: closing }), card);
  return { indexes, last, end: "open", forks };
}
