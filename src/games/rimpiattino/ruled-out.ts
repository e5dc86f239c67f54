import { type Card, type Layout, suitOf } from "../../cards/card.ts";
import { type Arrangement, fits, type Heads, headsOf, movesEverySuit } from "../../cards/suits.ts";
import type { Try } from "../../engine/history.ts";
import { ARRANGEMENTS, arrangementsFitting, bestCompletion } from "./arrangements.ts";
import { chainFrom } from "./rings.ts";
import { knownHeads, PLACES } from "./rules.ts";

// What rings prove, and so what is learnt from a lost try.

/** No move reaches a ring, so it lies in the layout as dealt, whatever has been played. */
export interface Ring {
  /** Two or more. The card of each belongs in the next one, and that of the last in the first. */
  readonly indexes: readonly number[];
  /** The rows of its own suits and no others: it rules out every arrangement that fits them. */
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

export const isRuledOut = (suits: Arrangement, ringHeads: readonly Heads[]): boolean =>
  ringHeads.some((heads) => fits(suits, heads));

/** The rings that a lost try's score leaves out. */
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

/** One that moves every suit of the last try, if there is one. It knows nothing of which ones win. */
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
