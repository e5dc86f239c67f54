import type { Meter } from "./meter.ts";

export const PRIORITIES = 1024;
const FIRST_ROOM = 48;
/** Past this many entries the worst make way, which leaves most of the memory to the table of positions. */
const MOST_ROOM = FIRST_ROOM * 2 ** 13;
const NONE = 0;

/**
 * A priority queue of entries of a fixed number of words, which their owner reads and writes in `words`.
 * Of equal entries the latest comes first. The word before each entry links it to the next.
 */
export class Agenda {
  words: Int32Array;
  /** Whether an entry has been dropped to make room. */
  hasDropped = false;
  private readonly meter: Meter;
  private readonly stride: number;
  private readonly firstOf: Int32Array;
  private best = 0;
  private worst = PRIORITIES;
  private firstFree = NONE;
  private used = 0;

  constructor(entryWords: number, meter: Meter) {
    this.meter = meter;
    this.stride = entryWords + 1;
    this.words = meter.allocate(FIRST_ROOM * this.stride);
    this.firstOf = meter.allocate(PRIORITIES);
  }

  /** Returns where to write the new entry. */
  push(priority: number): number {
    const entry = this.vacancy();
    this.words[entry - 1] = this.firstOf[priority];
    this.firstOf[priority] = entry;
    if (priority > this.best) this.best = priority;
    if (priority < this.worst) this.worst = priority;
    return entry;
  }

  /** Returns where the best entry lies until the next `push`, or 0 if there is none. */
  pop(): number {
    while (this.best > 0 && this.firstOf[this.best] === NONE) this.best--;
    if (this.firstOf[this.best] === NONE) return NONE;
    const entry = this.unlink(this.best);
    this.words[entry - 1] = this.firstFree;
    return (this.firstFree = entry);
  }

  private unlink(priority: number): number {
    const entry = this.firstOf[priority];
    this.firstOf[priority] = this.words[entry - 1];
    return entry;
  }

  private vacancy(): number {
    const entry = this.firstFree;
    if (entry !== NONE) {
      this.firstFree = this.words[entry - 1];
      return entry;
    }
    if (this.used === MOST_ROOM) {
      this.hasDropped = true;
      while (this.firstOf[this.worst] === NONE) this.worst++;
      return this.unlink(this.worst);
    }
    if (this.used * this.stride === this.words.length) this.words = this.meter.double(this.words);
    return this.used++ * this.stride + 1;
  }
}
