import type { Game } from "../../engine/game.ts";
import type { Store } from "../../engine/store.ts";
import type { Solver } from "../../kit/solver.ts";
import type { Clock } from "./clock.ts";

/** All that the table takes from outside, so that a test can stand in for it. */
export interface Surroundings {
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
