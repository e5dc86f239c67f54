import { type Card, type Layout, rankOf, suitOf } from "../../cards/card.ts";
import type { Heads } from "../../cards/suits.ts";
import { isKing, PLACES, WIDTH } from "./rules.ts";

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

/** Cards that lie in each other's places. No move reaches them, so a ring can be read from the layout as dealt. */
export interface Ring {
  /** Two or more places. The card in each belongs in the next, and the card in the last belongs in the first. */
  readonly indexes: readonly number[];
  /** The rows of the ring's own suits. It rules out every arrangement that gives them those rows. */
  readonly heads: Heads;
}

export function ringAt(cards: readonly Card[], heads: Heads, indexes: readonly number[]): Ring {
  const suits = indexes.map((index) => suitOf(cards[index]));
  return { indexes, heads: heads.map((suit) => (suit && suits.includes(suit) ? suit : null)) };
}

export const shortestFirst = (a: Ring, b: Ring): number => a.indexes.length - b.indexes.length;

/** The rings among the suits that have a row, shortest first. */
export function ringsUnder(layout: Layout, heads: Heads): Ring[] {
  return layout
    .slice(0, PLACES)
    .flatMap((card, index) => {
      const chain = chainFrom(layout, heads, card);
      const isFirstOfRing =
        chain.length > 1 && chain[chain.length - 1] === index && Math.min(...chain) === index;
      return isFirstOfRing ? [ringAt(layout, heads, [index, ...chain.slice(0, -1)])] : [];
    })
    .sort(shortestFirst);
}
