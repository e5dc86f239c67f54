import type { Game } from "../../engine/game.ts";
import type { Store } from "../../engine/store.ts";
import type { Solver } from "../../kit/solver.ts";
import type { Clock } from "../../kit/clock.ts";

/** All that the page's state takes from outside, so that a test can stand in for it. */
export interface Dependencies {
  readonly games: readonly Game[];
  readonly store: Store;
  readonly clock: Clock;
  readonly solver: Solver;
  /** A whole number from 1 to 4294967295. */
  random(): number;
  /** The query of the address that was opened. */
  readonly query: string;
  /** The browser's, the best liked first. */
  readonly languages: readonly string[];
  prefersStillness(): boolean;
}
