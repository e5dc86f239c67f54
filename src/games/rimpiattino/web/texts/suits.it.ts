import type { Suit } from "../../../../cards/card.ts";
import type { Heads } from "../../../../cards/suits.ts";

const SUITS: Partial<Record<Suit, string>> = { B: "i bastoni", C: "le coppe", D: "i denari", S: "le spade" };

export const theSuit = (suit: Suit): string => SUITS[suit]!;

/** "le coppe in fila 2 e i denari in fila 4". More than two are told briefly: "coppe in fila 1, denari in 2 e spade in 4". */
export function suitsInRows(heads: Heads): string {
  const own = heads.flatMap((suit, index) => (suit ? [{ the: theSuit(suit), row: index + 1 }] : []));
  if (own.length <= 2) return own.map(({ the, row }) => `${the} in fila ${row}`).join(" e ");
  const parts = own.map(({ the, row }, i) => `${the.split(" ")[1]} in ${i === 0 ? "fila " : ""}${row}`);
  return `${parts.slice(0, -1).join(", ")} e ${parts[parts.length - 1]}`;
}
