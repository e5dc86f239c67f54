import { GameError } from "../cards/error.ts";
import { fits } from "../cards/suits.ts";
import type { Budget, Solution as GapsSolution } from "../games/gaps/solution.ts";
import { solve as solveGaps } from "../games/gaps/solver/solve.ts";
import { type ArrangementResult, ARRANGEMENTS, resultOf } from "../games/rimpiattino/arrangements.ts";
import { checkOptions, readWhole } from "./check.ts";
import { checkState, type GapsState, isGapsState, type RimpiattinoState, type State } from "./state.ts";

export interface RimpiattinoSolution {
  readonly verdict: "winnable" | "unwinnable";
  /** The arrangements that fit the suits already chosen: all 24 at the start. */
  readonly arrangements: readonly ArrangementResult[];
}

export type Solution = RimpiattinoSolution | GapsSolution;

/** Cards and reserve at any moment make a layout with the same ending, since placed cards are never met again. */
function solveRimpiattino({ tableau, reserve, faces, heads }: RimpiattinoState): RimpiattinoSolution {
  const layout = [...tableau, ...reserve];
  const placed = faces.filter((face) => face === "placed").length;
  const arrangements = ARRANGEMENTS.filter((suits) => fits(suits, heads)).map((suits) => {
    const { won, faceDown } = resultOf(layout, suits);
    return { suits, won, faceDown: faceDown - placed };
  });
  return { verdict: arrangements.some(({ won }) => won) ? "winnable" : "unwinnable", arrangements };
}

function readBudget(budget: Budget): Budget {
  checkOptions(budget, ["nodes", "memory", "shouldStop"]);
  const { nodes, memory, shouldStop } = budget;
  if (shouldStop !== undefined && typeof shouldStop !== "function") {
    throw new GameError("bad-option", "shouldStop must be a function.");
  }
  return {
    nodes: nodes === undefined || nodes === Infinity ? undefined : readWhole("nodes", nodes, 1, Infinity),
    memory: memory === undefined ? undefined : readWhole("memory", memory, 1, Infinity),
    shouldStop,
  };
}

/**
 * Whether the game can still be won from this state, without a redeal. Rows keep the suits that they have.
 * The budget bounds the search of Lacune and Buchi; Rimpiattino needs none.
 */
export function solve(state: RimpiattinoState, budget?: Budget): RimpiattinoSolution;
export function solve(state: GapsState, budget?: Budget): GapsSolution;
export function solve(state: State, budget?: Budget): Solution;
export function solve(state: State, budget: Budget = {}): Solution {
  checkState(state);
  budget = readBudget(budget);
  return isGapsState(state) ? solveGaps(state, budget) : solveRimpiattino(state);
}
