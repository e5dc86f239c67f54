import type { Suit } from "../../../../cards/card.ts";
import type { Heads } from "../../../../cards/suits.ts";

const SUITS: Partial<Record<Suit, string>> = { B: "i bastoni", C: "le coppe", D: "i denari", S: "le spade" };

export const theSuit = (suit: Suit): string => SUITS[suit]!;

/** "le coppe in fila 2 e i denari in fila 4". More than two are shown on the heads, and too long to tell. */
export function suitsInRows(heads: Heads): string {
  const parts = heads.flatMap((suit, index) => (suit ? [`${theSuit(suit)} in fila ${index + 1}`] : []));
  return parts.length > 2 ? "i semi in quest’ordine" : parts.join(" e ");
}
