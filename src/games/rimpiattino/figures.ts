import { PLACES } from "./rules.ts";
import type { Tally } from "./tally.ts";

// The odds of Rimpiattino: first the exact ones, then the measured ones.

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const factorial = (n: number): number => (n === 0 ? 1 : n * factorial(n - 1));

/** The chance that exactly `count` cards are still face down at the fourth king. */
export const chanceOfFaceDown = (count: number): number =>
  choose(PLACES + 3 - count, 3) / choose(PLACES + 4, 4);

/** Of the `count!` orders that the face-down cards can lie in, one wins. */
export const chanceOfWinningWith = (count: number): number => chanceOfFaceDown(count) / factorial(count);

export const CHANCE_OF_WINNING = Array.from({ length: PLACES + 1 }, (_, count) =>
  chanceOfWinningWith(count),
).reduce((sum, chance) => sum + chance);

/** How often another arrangement, taken at random, wins after a loss. `byWinning[k]` deals have k winning ones. */
export function secondTryShare(byWinning: readonly number[]): number {
  const all = byWinning.length - 1;
  const losses = byWinning.map((deals, winning) => deals * (all - winning));
  const rescued = losses.reduce((sum, lost, winning) => sum + (lost * winning) / (all - 1), 0);
  return rescued / losses.reduce((sum, lost) => sum + lost);
}

/** What `tallyDeals(1, 5_000_000)` returns. */
export const MEASURED: Tally = {
  deals: 5_000_000,
  won: 1_256_969,
  allTurned: 499_874,
  byWinning: [
    26212, 111996, 267136, 459598, 629777, 729992, 730859, 649170, 516270, 367524, 237794, 140232, 74054,
    35335, 15191, 5936, 2003, 697, 171, 39, 11, 2, 1, 0, 0,
  ],
  rescuedByNine: 3_365_310,
  rescuedByAny: 3_716_819,
};

export const sharesOf = ({ deals, won, allTurned, byWinning, rescuedByNine, rescuedByAny }: Tally) => ({
  allTurned: allTurned / deals,
  won: won / deals,
  winnable: 1 - byWinning[0] / deals,
  // After a loss:
  second: secondTryShare(byWinning),
  byNine: rescuedByNine / (deals - won),
  byAny: rescuedByAny / (deals - won),
});

/** The shares that the texts and the docs quote: exact where a sum gives them, and otherwise measured. */
export const quotedShares = () => ({ ...sharesOf(MEASURED), won: CHANCE_OF_WINNING });
