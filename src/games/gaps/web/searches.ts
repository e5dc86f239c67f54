import type { Effort } from "../effort.ts";
import type { Position } from "../position.ts";
import type { Budget } from "../solution.ts";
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

function budgetOf({ nodes, milliseconds = Infinity }: Effort): Budget {
  const deadline = performance.now() + milliseconds;
  return { nodes, shouldStop: () => performance.now() > deadline };
}

export function createSearches() {
  let cancellation = new AbortController();
  let resumed: Promise<unknown> = Promise.resolve();

  /** Null if it is cancelled. */
  async function run<T>(slices: Sliced<T>): Promise<T | null> {
    const { signal } = cancellation;
    while (!signal.aborted) {
      const { done, value } = slices.next();
      if (done) return value;
      await yieldToMessages();
      await resumed;
    }
    return null;
  }

  return {
    solve: (position: Position, effort: Effort) => run(solveInSlices(position, budgetOf(effort))),
    best: (position: Position, effort: Effort) => run(bestInSlices(position, budgetOf(effort))),
    /** Drops every search asked so far. It stands in for the page's signal, which cannot be sent to a worker. */
    cancel(): void {
      cancellation.abort();
      cancellation = new AbortController();
    },
    pause(milliseconds: number): void {
      resumed = new Promise((resolve) => setTimeout(resolve, milliseconds));
    },
  };
}
