import { NEAPOLITAN, type Suit } from "../../../../cards/card.ts";
import { suitName } from "../../../../cards/notation/names.ts";
import type { Heads } from "../../../../cards/suits.ts";

export const theSuit = (suit: Suit): string => suitName(NEAPOLITAN, suit, "en");

export function suitsInRows(heads: Heads): string {
  const parts = heads.flatMap((suit, index) => (suit ? [`${theSuit(suit)} in row ${index + 1}`] : []));
  return parts.length > 2 ? "the suits in this order" : parts.join(" and ");
}
