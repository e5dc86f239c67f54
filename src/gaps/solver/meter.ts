import type { Budget } from "../solution.ts";

/** The default of `Budget.memory`, in bytes. */
export const MEMORY_CAP = 128_000_000;

const NODES_BETWEEN_POLLS = 4096;

/** Unwinds a search, from any depth, to `solve`. */
export class OutOfBudget extends Error {}

/** Counts what a search spends, and ends it at the first limit. */
export class Meter {
  nodes = 0;
  /** All that was ever allocated: an outgrown array may stay until the collector comes. */
  bytes = 0;
  private nextPoll = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  visit(): void {
    if (this.nodes >= this.nextPoll) this.poll();
    this.nodes++;
  }

  allocate(words: number): Int32Array {
    const bytes = this.bytes + words * Int32Array.BYTES_PER_ELEMENT;
    if (bytes > (this.budget.memory ?? MEMORY_CAP)) throw new OutOfBudget();
    this.bytes = bytes;
    return new Int32Array(words);
  }

  private poll(): void {
    const { nodes = Infinity, shouldStop } = this.budget;
    if (this.nodes >= nodes || shouldStop?.()) throw new OutOfBudget();
    this.nextPoll = Math.min(nodes, this.nodes + NODES_BETWEEN_POLLS);
  }
}
