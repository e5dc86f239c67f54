import type { Budget } from "../solution.ts";

/** The default of `Budget.memory`, in bytes. */
const MEMORY_CAP = 128_000_000;

const NODES_BETWEEN_POLLS = 2048;

/** A search that pauses every few milliseconds, so that its caller can rest it or drop it. */
export type Sliced<T> = Generator<void, T, void>;

/** Runs a search to its end without a pause. */
export function finish<T>(slices: Sliced<T>): T {
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/** Unwinds a search, from any depth, to `withinBudget`. */
export class OutOfBudget extends Error {}

/** The result of a search, or `otherwise` if it runs out of its budget. */
export function* withinBudget<T>(search: Sliced<T>, otherwise: T): Sliced<T> {
  try {
    return yield* search;
  } catch (error) {
    if (error instanceof OutOfBudget) return otherwise;
    throw error;
  }
}

/** Counts what a search spends, and ends it at the first limit. */
export class Meter {
  nodes = 0;
  private bytes = 0;
  private nextPoll = 0;
  private readonly budget: Budget;
  private readonly memory: number;

  constructor(budget: Budget) {
    this.budget = budget;
    this.memory = budget.memory ?? MEMORY_CAP;
  }

  visit(): void {
    if (this.nodes >= this.nextPoll) this.poll();
    this.nodes++;
  }

  allocate(words: number): Int32Array {
    const bytes = this.bytes + words * Int32Array.BYTES_PER_ELEMENT;
    if (bytes > this.memory) throw new OutOfBudget();
    this.bytes = bytes;
    return new Int32Array(words);
  }

  /**
   * Whether a full array cannot be replaced by one twice as long, and the search should go on all the same.
   * That may take for ever, so it needs a limit of nodes. With none, running out of memory is what ends a search.
   */
  mustMakeDoWith(array: Int32Array): boolean {
    return this.bytes + 2 * array.byteLength > this.memory && (this.budget.nodes ?? Infinity) < Infinity;
  }

  release(array: Int32Array): void {
    this.bytes -= array.byteLength;
  }

  releaseAll(): void {
    this.bytes = 0;
  }

  private poll(): void {
    const { nodes = Infinity, shouldStop } = this.budget;
    if (this.nodes >= nodes || shouldStop?.()) throw new OutOfBudget();
    this.nextPoll = Math.min(nodes, this.nodes + NODES_BETWEEN_POLLS);
  }
}
