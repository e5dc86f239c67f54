import type { Fill } from "./position.ts";

/** How hard a search tries. Only the page heeds the clock: elsewhere advice is the same on every machine. */
export interface Effort {
  readonly nodes: number;
  readonly milliseconds?: number;
}

/** For a verdict. A larger effort only continues the search of a smaller one. */
export const VERDICT_EFFORT: Effort = { nodes: 2_000_000 };

/** For the win that a hint looks for first. Under `both` a node costs half as much, and a hard deal needs more. */
export const hintEffort = (fill: Fill): Effort => ({
  nodes: fill === "both" ? 500_000 : 200_000,
  milliseconds: 1200,
});

/** For the best of a round. */
export const BEST_EFFORT: Effort = { nodes: 150_000, milliseconds: 600 };
