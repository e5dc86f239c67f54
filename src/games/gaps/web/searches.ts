import { type Solver, SolverStopped } from "../../../kit/solver.ts";
import { type Position, searchKey } from "../position.ts";
import type { Solution } from "../solution.ts";
import type { Services } from "./worker.ts";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** A second worker, for short jobs that must not wait behind a search. */
export const spawnForErrands = (): Worker => spawn();

/** The page's side of the searches. */
export function createSearches(solver: Solver) {
  let underWay = new Map<string, Promise<Solution>>();

  return {
    /** A hint that is asked while the verdict is being sought shares its search. */
    search(position: Position): Promise<Solution> {
      const searches = underWay;
      const key = searchKey(position);
      const solution =
        searches.get(key) ??
        solver
          .ask<Services, Solution | null>(spawn, (worker) => worker.solve(position))
          .then((answer) => {
            // An answer may cross the cancellation on its way here.
            if (!answer || searches !== underWay) throw new SolverStopped();
            return answer;
          })
          .finally(() => searches.delete(key));
      searches.set(key, solution);
      return solution;
    },
    cancel(): void {
      if (underWay.size > 0) solver.ask<Services, void>(spawn, (worker) => worker.cancel()).catch(() => {});
      underWay = new Map();
    },
    rest(milliseconds: number): void {
      if (underWay.size > 0)
        solver.ask<Services, void>(spawn, (worker) => worker.rest(milliseconds)).catch(() => {});
    },
  };
}
