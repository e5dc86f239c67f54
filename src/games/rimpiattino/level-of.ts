import type { Layout } from "../../cards/card.ts";
import { type Arrangement, headsOf } from "../../cards/suits.ts";
import { type Level, LEVELS } from "../../engine/level.ts";
import { ARRANGEMENTS } from "./arrangements.ts";
import { chainFrom } from "./rings.ts";
import { PLACES } from "./rules.ts";

/** The cards of the longest ring that a puzzle of each level may ask its solver to find. */
export const LONGEST_RING: Readonly<Record<Level, number>> = { easy: 2, medium: 3, hard: 5 };

/** Infinity for an arrangement that wins, since it has no ring. */
function shortestRing(layout: Layout, suits: Arrangement): number {
  const heads = headsOf(suits);
  const lengths = layout.slice(0, PLACES).map((card) => {
    const chain = chainFrom(layout, heads, card);
    return chain.length > 1 && layout[chain[chain.length - 1]] === card ? chain.length : Infinity;
  });
  return Math.min(...lengths);
}

/**
 * An Enigma's level: by the largest of the 23 losing arrangements' shortest rings.
 * Null if the layout is no Enigma, or is harder than hard.
 */
export function levelOf(layout: Layout): Level | null {
  const rings = ARRANGEMENTS.map((suits) => shortestRing(layout, suits)).filter(Number.isFinite);
  if (rings.length !== ARRANGEMENTS.length - 1) return null;
  return LEVELS.find((level) => Math.max(...rings) <= LONGEST_RING[level]) ?? null;
}
