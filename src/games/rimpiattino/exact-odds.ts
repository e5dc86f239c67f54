import { PLACES } from "./rules.ts";

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const factorial = (n: number): number => (n === 0 ? 1 : n * factorial(n - 1));

/** The chance that exactly `count` cards are still face down at the fourth king. */
export const chanceOfFaceDown = (count: number): number =>
  choose(PLACES + 3 - count, 3) / choose(PLACES + 4, 4);

export const CHANCE_OF_ALL_TURNED = chanceOfFaceDown(0);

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
