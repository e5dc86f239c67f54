import { type Position, positionKey } from "../../gaps/position.ts";
import type { Solution } from "../../gaps/solution.ts";
import { Thread } from "./thread.ts";

const thread = new Thread();
const underWay = new Map<string, Promise<Solution>>();

/** A hint that is asked while the verdict is being sought shares its search. */
export function search(position: Position): Promise<Solution> {
  const key = positionKey(position);
  const solution = underWay.get(key) ?? thread.ask<Solution>((solver) => solver.solve(position));
  underWay.set(key, solution);
  return solution.finally(() => underWay.get(key) === solution && underWay.delete(key));
}

export function cancelSearches(): void {
  underWay.clear();
  thread.cancel();
}
