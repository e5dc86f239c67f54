import type { Effort } from "../effort.ts";
import type { Position } from "../position.ts";
import type { Best, Budget, Solution } from "../solution.ts";
import { bestInSlices } from "../solver/best.ts";
import type { Sliced } from "../solver/meter.ts";
import { solveInSlices } from "../solver/solve.ts";

// Runs in the worker. A search goes in slices, so that the page can pause or cancel it.

/** Lets waiting messages in. A timer would add 4 ms each time. */
function yieldToMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

type Search<T> = (position: Position, budget: Budget) => Sliced<T>;

const ignore = (): void => {};

export function createSearchQueue() {
  let generation = 0;
  let resumed: Promise<unknown> = Promise.resolve();
  /** A search with a time limit, such as a hint's, does not wait for one without. Each queue runs one at a time. */
  const queues = { timed: Promise.resolve(), untimed: Promise.resolve() };

  async function run<T>(
    search: Search<T>,
    position: Position,
    { nodes, milliseconds }: Effort,
    asked: number,
  ): Promise<T | null> {
    const deadline = performance.now() + (milliseconds ?? Infinity);
    const slices = search(position, { nodes, shouldStop: () => performance.now() > deadline });
    while (asked === generation) {
      const { done, value } = slices.next();
      if (done) return value;
      await yieldToMessages();
      await resumed;
      if (!milliseconds) await queues.timed;
    }
    return null;
  }

  /** Null if it is cancelled. */
  function enqueue<T>(search: Search<T>, position: Position, effort: Effort): Promise<T | null> {
    const asked = generation;
    const queue = effort.milliseconds ? "timed" : "untimed";
    const answer = queues[queue].then(() => run(search, position, effort, asked));
    queues[queue] = answer.then(ignore, ignore);
    return answer;
  }

  const solve = (position: Position, effort: Effort): Promise<Solution | null> =>
    enqueue(solveInSlices, position, effort);
  const best = (position: Position, effort: Effort): Promise<Best | null> =>
    enqueue(bestInSlices, position, effort);

  /** Drops every search asked so far. */
  function cancel(): void {
    generation++;
  }

  function pause(milliseconds: number): void {
    resumed = new Promise((resolve) => setTimeout(resolve, milliseconds));
  }

  return { solve, best, cancel, pause };
}
