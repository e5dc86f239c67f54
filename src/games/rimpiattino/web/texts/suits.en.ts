import { NEAPOLITAN, type Suit } from "../../../../cards/card.ts";
import { suitName } from "../../../../cards/names.ts";
import type { Heads } from "../../../../cards/suits.ts";

export const theSuit = (suit: Suit): string => suitName(NEAPOLITAN, suit, "en");

export function suitsInRows(heads: Heads): string {
  const own = heads.flatMap((suit, index) => (suit ? [{ the: theSuit(suit), row: index + 1 }] : []));
  if (own.length <= 2) return own.map(({ the, row }) => `${the} in row ${row}`).join(" and ");
  const parts = own.map(({ the, row }, i) => `${the} in ${i === 0 ? "row " : ""}${row}`);
  return `${parts.slice(0, -1).join(", ")} and ${parts[parts.length - 1]}`;
}
