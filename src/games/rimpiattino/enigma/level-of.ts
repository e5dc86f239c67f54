import type { Layout } from "../../../cards/card.ts";
import { headsOf } from "../../../cards/suits.ts";
import { type Level, LEVELS } from "../../../engine/level.ts";
import { ARRANGEMENTS } from "../arrangements.ts";
import { ringsUnder } from "../rings.ts";

/** The cards of the longest ring that a puzzle of each level may ask its solver to find. */
export const LONGEST_RING: Readonly<Record<Level, number>> = { easy: 2, medium: 3, hard: 5 };

/**
 * An Enigma's level: by the largest of the 23 losing arrangements' shortest rings.
 * Null if the layout is no Enigma, or is harder than hard.
 */
export function levelOf(layout: Layout): Level | null {
  const shortest = ARRANGEMENTS.flatMap(
    (suits) => ringsUnder(layout, headsOf(suits))[0]?.indexes.length ?? [],
  );
  if (shortest.length !== ARRANGEMENTS.length - 1) return null;
  return LEVELS.find((level) => Math.max(...shortest) <= LONGEST_RING[level]) ?? null;
}
