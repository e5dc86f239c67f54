import type { Meter } from "./meter.ts";

export const PRIORITIES = 1024;
const FIRST_ROOM = 48;
const NONE = 0;

/**
 * A priority queue of entries of a fixed number of words, which their owner reads and writes in `words`.
 * Of equal entries the latest comes first. The word before each entry links it to the next.
 *
 * When it is half full and may not grow, a new entry gets a bonus that rises as the rest fills. That makes the
 * search ever more depth-first, and such a search needs few entries.
 */
export class Agenda {
  words: Int32Array;
  private readonly meter: Meter;
  private readonly stride: number;
  private readonly firstOf: Int32Array;
  private best = 0;
  private firstFree = NONE;
  private size = 0;
  private room = FIRST_ROOM;

  constructor(entryWords: number, meter: Meter) {
    this.meter = meter;
    this.stride = entryWords + 1;
    this.words = meter.allocate(FIRST_ROOM * this.stride);
    this.firstOf = meter.allocate(2 * PRIORITIES);
  }

  /** Returns where to write the new entry. */
  push(priority: number): number {
    if (this.size === this.room) this.grow();
    else if (2 * this.size > this.room && this.meter.mustMakeDoWith(this.words))
      priority += Math.floor(PRIORITIES * ((2 * this.size) / this.room - 1));
    if (priority > this.best) this.best = priority;
    const { words, firstOf, firstFree } = this;
    // With no freed entry to reuse, those in use fill the start of the array.
    const entry = firstFree === NONE ? this.size * this.stride + 1 : firstFree;
    if (firstFree !== NONE) this.firstFree = words[entry - 1];
    this.size++;
    words[entry - 1] = firstOf[priority];
    firstOf[priority] = entry;
    return entry;
  }

  /** Returns where the best entry lies until the next `push`, or 0 if there is none. */
  pop(): number {
    if (this.size === 0) return NONE;
    const { words, firstOf } = this;
    let { best } = this;
    while (firstOf[best] === NONE) best--;
    this.best = best;
    const entry = firstOf[best];
    firstOf[best] = words[entry - 1];
    words[entry - 1] = this.firstFree;
    this.size--;
    return (this.firstFree = entry);
  }

  private grow(): void {
    const old = this.words;
    this.words = this.meter.allocate(2 * old.length);
    this.words.set(old);
    this.meter.release(old);
    this.room *= 2;
  }
}
