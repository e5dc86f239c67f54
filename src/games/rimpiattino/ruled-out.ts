import type { Layout } from "../../cards/card.ts";
import { type Arrangement, fits, type Heads, headsOf, movesEverySuit } from "../../cards/suits.ts";
import type { Try } from "../../engine/history.ts";
import { ARRANGEMENTS, arrangementsFitting, bestCompletion } from "./arrangements.ts";
import { type Ring, ringsUnder, shortestFirst } from "./rings.ts";
import { knownHeads, PLACES } from "./rules.ts";

// What the lost tries of a deal have shown, and what to try next.

export const isRuledOut = (suits: Arrangement, ringHeads: readonly Heads[]): boolean =>
  ringHeads.some((heads) => fits(suits, heads));

/** The rings of a lost try, with its free rows filled as the score fills them: in the best way. */
const ringsOfScore = (layout: Layout, heads: Heads): Ring[] =>
  ringsUnder(layout, bestCompletion(layout.slice(0, PLACES), heads).heads);

/** The rings that lost a try, shortest first. They rule out every way to fill the rows that it left free. */
export function ringsOfLoss(layout: Layout, heads: Heads): Ring[] {
  const rings = ringsOfScore(layout, heads);
  for (const suits of arrangementsFitting(heads)) {
    if (!rings.some((ring) => fits(suits, ring.heads)))
      rings.push(...ringsUnder(layout, headsOf(suits)).slice(0, 1));
  }
  return rings.sort(shortestFirst);
}

/** The heads of the lost tries. Only a try that was played to its end has shown anything. */
const lostHeads = (tries: readonly Try[]): Heads[] =>
  tries.flatMap(({ result, heads }) => (result === "lost" && heads ? [heads] : []));

/** The arrangements that no ring of these tries rules out. */
export function stillPossible(layout: Layout, tries: readonly Try[]): Arrangement[] {
  const shown = lostHeads(tries).flatMap((heads) => ringsOfLoss(layout, heads).map((ring) => ring.heads));
  return ARRANGEMENTS.filter((suits) => !isRuledOut(suits, shown));
}

/** Prefers an arrangement that moves every suit of the last try. It does not peek. The easy list depends on this choice. */
export const nextToTry = (possible: readonly Arrangement[], last: Heads): Arrangement | undefined =>
  possible.find((suits) => movesEverySuit(suits, knownHeads(last))) ?? possible[0];

/** The best of the finished tries, worked out from their suits. */
export function bestScore(layout: Layout, tries: readonly Try[]): number {
  if (tries.some(({ result }) => result === "won")) return PLACES;
  const scores = lostHeads(tries).map(
    (heads) => PLACES - ringsOfScore(layout, heads).flatMap(({ indexes }) => indexes).length,
  );
  return Math.max(0, ...scores);
}
