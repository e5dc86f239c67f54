import type { Placement } from "../../cards/place.ts";
import type { Arrangement } from "../../cards/suits.ts";

export type { Budget } from "../../engine/analysis.ts";

/** `nodes` counts the positions visited. "unknown" means that the budget ran out. */
export type Solution =
  | {
      readonly verdict: "winnable";
      /** The suits of the finished rows. */
      readonly suits: Arrangement;
      /** Card moves only: they follow the placing of the aces in the order of `suits`, under a rule that has aces. */
      readonly moves: readonly Placement[];
      readonly nodes: number;
    }
  | { readonly verdict: "unwinnable" | "unknown"; readonly nodes: number };

/** A way through a round. */
export interface Route {
  /** Under a rule that has aces: their order, in which they are placed before the moves. */
  readonly suits?: Arrangement;
  /** Card moves, none of them needless. */
  readonly moves: readonly Placement[];
}

/** The best of a round: the most cards that a redeal would keep, over the positions that the round can reach. */
export interface Best extends Route {
  readonly score: number;
  /** False if the budget ran out: then at least `score` cards can be settled. */
  readonly proven: boolean;
}

/** The moves that the hints make before a redeal. They may settle fewer cards than the round's best. */
export interface RedealAdvice extends Route {
  /** Of winning after that redeal by following the hints: an estimate, from 0 to 1. */
  readonly chance: number;
}

export type Verdict = Solution["verdict"];

/** The verdict of the present round. With a redeal left and no win, it comes with the round's `best`, and `advice`. */
export type RoundSolution =
  | Extract<Solution, { verdict: "winnable" }>
  | (Exclude<Solution, { verdict: "winnable" }> & { readonly best?: Best; readonly advice?: RedealAdvice });
