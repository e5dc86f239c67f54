import { type Card, rankOf, suitOf } from "../../cards/card.ts";
import type { Heads } from "../../cards/suits.ts";
import { isKing, WIDTH } from "./rules.ts";

/** The index of a card's own place, or null for a king and for a suit that has no row. */
export function homeOf(heads: Heads, card: Card): number | null {
  const row = heads.indexOf(suitOf(card));
  return isKing(card) || row < 0 ? null : row * WIDTH + rankOf(card) - 1;
}

/**
 * The places met by taking a card to its own place, the card found there to its own, and so on.
 * It ends at a king, at a suit with no row, or back at the first card: then it is a ring.
 */
export function chainFrom(tableau: readonly Card[], heads: Heads, first: Card): number[] {
  const chain: number[] = [];
  for (let home = homeOf(heads, first); home !== null; home = homeOf(heads, tableau[home])) {
    chain.push(home);
    if (tableau[home] === first) break;
  }
  return chain;
}
