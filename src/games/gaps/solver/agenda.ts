import type { Meter } from "./meter.ts";

export const PRIORITIES = 1024;
/** Above every priority that can be asked for. */
const AT_ONCE = PRIORITIES;
const FIRST_ROOM = 48;
const NONE = 0;

/**
 * A priority queue of entries of a fixed number of words, which their owner reads and writes in `words`.
 * Of equal entries the latest comes first. The word before each entry links it to the next.
 *
 * When it is nearly full and may not grow, new entries come first whatever their priority. That makes the search
 * depth-first, which needs no more entries than it has forks on its way.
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
    this.firstOf = meter.allocate(AT_ONCE + 1);
  }

  /** Returns where to write the new entry. */
  push(priority: number): number {
    if (this.size >= this.room - (this.room >> 4)) {
      if (this.size < this.room && this.meter.mustMakeDoWith(this.words)) priority = AT_ONCE;
      else this.grow();
    }
    const { words, firstOf, firstFree } = this;
    // With no entry free, those in use lie in a row.
    const entry = firstFree === NONE ? this.size * this.stride + 1 : firstFree;
    if (firstFree !== NONE) this.firstFree = words[entry - 1];
    this.size++;
    words[entry - 1] = firstOf[priority];
    firstOf[priority] = entry;
    if (priority > this.best) this.best = priority;
    return entry;
  }

  /** Returns where the best entry lies until the next `push`, or 0 if there is none. */
  pop(): number {
    if (this.size === 0) return NONE;
    const { words, firstOf } = this;
    let { best } = this;
    while (firstOf[best] === NONE) best--;
    const entry = firstOf[best];
    firstOf[best] = words[entry - 1];
    words[entry - 1] = this.firstFree;
    this.best = best;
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
