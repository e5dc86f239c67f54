import { PLAY_NODES } from "../../gaps/grade.ts";
import { type Position, positionKey } from "../../gaps/position.ts";
import type { Budget, Solution } from "../../gaps/solution.ts";
import { SolverStopped, Thread } from "./thread.ts";

// A search never yields, so the one way to cancel it is to end its worker, and Chromium lets an ended
// worker run on for two seconds. So each position first gets a glance, which decides most and is left
// to finish, and a deep search starts only once the last is gone. Together they hold 128 MB at most.
const GLANCE: Budget = { nodes: 60_000, memory: 28e6 };
const DEEP: Budget = { nodes: PLAY_NODES, memory: 100e6 };
const WINDING_DOWN = 2000;

const thread = new Thread();
let underWay = new Map<string, Promise<Solution>>();
let queue: Promise<unknown> = Promise.resolve();
let woundDown: Promise<unknown> = Promise.resolve();
let isDeep = false;

/** One at a time, so that a search that is cancelled while it waits never starts. */
function enqueue(position: Position, budget: Budget, isWanted: () => boolean): Promise<Solution> {
  const solution = queue.then(() => {
    if (!isWanted()) throw new SolverStopped();
    isDeep = budget === DEEP;
    return thread.ask<Solution>((solver) => solver.solve(position, budget)).finally(() => (isDeep = false));
  });
  queue = solution.catch(() => {});
  return solution;
}

async function glanceThenSearch(position: Position, isWanted: () => boolean): Promise<Solution> {
  const glance = await enqueue(position, GLANCE, isWanted);
  if (!isWanted()) throw new SolverStopped();
  if (glance.verdict !== "unknown") return glance;
  await woundDown;
  return enqueue(position, DEEP, isWanted);
}

/** A hint that is asked while the verdict is being sought shares its search. */
export function search(position: Position): Promise<Solution> {
  const searches = underWay;
  const key = position.fill + positionKey(position);
  const solution =
    searches.get(key) ??
    glanceThenSearch(position, () => searches === underWay).finally(() => searches.delete(key));
  searches.set(key, solution);
  return solution;
}

export function cancelSearches(): void {
  underWay = new Map();
  if (!isDeep) return;
  thread.stop();
  woundDown = new Promise((resolve) => setTimeout(resolve, WINDING_DOWN));
}
