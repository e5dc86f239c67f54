import { type Position, searchKey } from "../../games/gaps/position.ts";
import type { Solution } from "../../games/gaps/solution.ts";
import { SolverStopped, Thread } from "./thread.ts";

const thread = new Thread();
let underWay = new Map<string, Promise<Solution>>();

/** A hint that is asked while the verdict is being sought shares its search. */
export function search(position: Position): Promise<Solution> {
  const searches = underWay;
  const key = searchKey(position);
  const solution =
    searches.get(key) ??
    thread
      .ask<Solution | null>((solver) => solver.solve(position))
      .then((answer) => {
        // An answer may cross the cancellation on its way here.
        if (!answer || searches !== underWay) throw new SolverStopped();
        return answer;
      })
      .finally(() => searches.delete(key));
  searches.set(key, solution);
  return solution;
}

export function cancelSearches(): void {
  if (underWay.size > 0) thread.ask((solver) => solver.cancel()).catch(() => {});
  underWay = new Map();
}

export function restSearches(milliseconds: number): void {
  if (underWay.size > 0) thread.ask((solver) => solver.rest(milliseconds)).catch(() => {});
}
