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

export type Verdict = Solution["verdict"];
