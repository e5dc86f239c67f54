import type { GameWithAces } from "./deals.ts";
import type { Fill } from "./position.ts";

// How often Lacune and Buchi are won. The page, the README and the docs quote these.

/** Of deals 1 to `deals`. The 95% interval counts an undecided deal as lost at its low end, and as won at its high end. */
export interface Measured {
  readonly deals: number;
  readonly interval: readonly [low: number, high: number];
}

export type PerfectPlay = { readonly fill: Fill } & Readonly<Record<GameWithAces, Measured>>;

/** From `rimpiattino odds GAME --fill FILL --deals DEALS`: no redeal, and the best order of the aces. */
export const PERFECT_PLAY: readonly PerfectPlay[] = [
  {
    fill: "right",
    lacune: { deals: 3000, interval: [0.654, 0.687] },
    buchi: { deals: 2000, interval: [0.657, 0.698] },
  },
  // With `--nodes 10000000` for Lacune, and 2000000 for Buchi.
  {
    fill: "montana",
    lacune: { deals: 2000, interval: [0.851, 0.908] },
    buchi: { deals: 2000, interval: [0.826, 0.864] },
  },
];

/** The model player's wins, from `rimpiattino odds GAME --sight SIGHT --redeals REDEALS --deals DEALS`. */
export const MODEL_PLAY = {
  sight: 3,
  deals: 6000,
  wins: [
    { redeals: 0, lacune: 7, buchi: 72 },
    { redeals: 2, lacune: 617, buchi: 2117 },
  ],
} as const;

/** With half the width of its 95% interval. */
export function modelShare(won: number): { share: number; margin: number } {
  const share = won / MODEL_PLAY.deals;
  return { share, margin: 1.96 * Math.sqrt((share * (1 - share)) / MODEL_PLAY.deals) };
}

/** For 52 cards and no redeal, in per cent and to the digits that their authors give. `left` has its suits fixed. */
export const PUBLISHED = [
  {
    authors: ["Blake", "Gent"],
    source: "JAIR 85, 2026",
    left: { percent: 24.902, margin: 0.028 },
    montana: { percent: 85.8, margin: 3.7 },
  },
  {
    authors: ["Helmstetter", "Cazenave"],
    source: "Searching with analysis of dependencies in a solitaire card game",
    left: { percent: 24.8, margin: null },
    montana: { percent: 89.3, margin: 9.1 },
  },
] as const;
