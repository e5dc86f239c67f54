import type { Shape } from "../settling.ts";

/** The lengths of the four runs in any order, four bits each. */
export type Runs = number;

/** What the runs at the end of a round are worth. */
export interface Aim {
  worthOf(runs: Runs): number;
  /** The most that any runs are worth which are no longer than these. */
  ceilingOf(runs: Runs): number;
  /** Whether a longer run can be worth less than a shorter one. */
  readonly mayOvershoot: boolean;
}

const SHIFTS = [0, 4, 8, 12];

const countCards = (runs: Runs): number =>
  (runs & 15) + ((runs >> 4) & 15) + ((runs >> 8) & 15) + (runs >> 12);

export const MOST_CARDS: Aim = { worthOf: countCards, ceilingOf: countCards, mayOvershoot: false };

const unpack = (runs: Runs): Shape => SHIFTS.map((shift) => (runs >> shift) & 15).sort((a, b) => a - b);
export const pack = (shape: Shape): Runs => shape.reduce((runs, length) => (runs << 4) | length);

/** A search asks for the same few shapes over and over, so each is worked out once. */
function memoised(work: (runs: Runs) => number): (runs: Runs) => number {
  const results = new Float64Array(1 << 16);
  return (runs) => results[runs] || (results[runs] = results[pack(unpack(runs))] ||= work(runs));
}

/** Of two shapes whose chances are too close to tell apart, a player would rather have the fuller. */
export const WORTH_OF_A_CARD = 0.0005;

/** The best chance of winning after a redeal. */
export function bestChance(chanceOf: (shape: Shape) => number): Aim {
  const worthOf = memoised((runs) => chanceOf(unpack(runs)) + WORTH_OF_A_CARD * countCards(runs));
  const ceilingOf: Aim["ceilingOf"] = memoised((runs) => {
    const shorter = SHIFTS.filter((shift) => (runs >> shift) & 15).map((shift) => runs - (1 << shift));
    return Math.max(worthOf(runs), ...shorter.map(ceilingOf));
  });
  return { worthOf, ceilingOf, mayOvershoot: true };
}
