import { adviseInSlices } from "../advice.ts";
import type { Effort } from "../effort.ts";
import type { Played, Round } from "../played.ts";
import type { GapsState } from "../rules.ts";
import { decideInSlices } from "../ruling.ts";
import type { Budget } from "../solution.ts";
import type { Sliced } from "../solver/meter.ts";
import { surveyInSlices } from "../survey.ts";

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
    decide: (state: GapsState, effort: Effort) => run(decideInSlices(state, budgetOf(effort))),
    advise: (state: GapsState) => run(adviseInSlices(state, budgetOf)),
    survey: (played: Played, round: Round) => run(surveyInSlices(played, round)),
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
