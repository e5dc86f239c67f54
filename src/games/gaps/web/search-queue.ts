import { PLAY_NODES } from "../winnable.ts";
import type { Position } from "../position.ts";
import type { Solution } from "../solution.ts";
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

export function createSearchQueue() {
  let generation = 0;
  let resumed: Promise<unknown> = Promise.resolve();
  let queue: Promise<unknown> = Promise.resolve();

  async function search(position: Position, asked: number): Promise<Solution | null> {
    const slices = solveInSlices(position, { nodes: PLAY_NODES });
    while (asked === generation) {
      const { done, value } = slices.next();
      if (done) return value;
      await yieldToMessages();
      await resumed;
    }
    return null;
  }

  /** Null if it is cancelled. Searches take turns, so that only one holds memory. */
  function solve(position: Position): Promise<Solution | null> {
    const asked = generation;
    const solution = queue.then(() => search(position, asked));
    queue = solution.catch(() => {});
    return solution;
  }

  /** Drops every search asked so far. */
  function cancel(): void {
    generation++;
  }

  function pause(milliseconds: number): void {
    resumed = new Promise((resolve) => setTimeout(resolve, milliseconds));
  }

  return { solve, cancel, pause };
}
