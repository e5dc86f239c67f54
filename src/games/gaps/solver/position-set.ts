import type { Grid } from "./grid.ts";
import type { Meter } from "./meter.ts";

const FIRST_SLOTS = 1024;
const MOST_LOAD = 0.75;

/** A set of positions, each known by its 64-bit hash. Two words of zero are an empty slot. */
export class PositionSet {
  private words: Int32Array;
  private size = 0;
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
    this.words = meter.allocate(2 * FIRST_SLOTS);
  }

  has({ low, high }: Grid): boolean {
    return !this.isEmpty(this.slotOf(low, high));
  }

  /** Takes a position that is not in the set yet. */
  add({ low, high }: Grid): void {
    if (++this.size > (MOST_LOAD * this.words.length) / 2) this.grow();
    this.write(low, high);
  }

  private isEmpty(slot: number): boolean {
    return (this.words[slot] | this.words[slot + 1]) === 0;
  }

  private slotOf(low: number, high: number): number {
    const { words } = this;
    const mask = words.length - 2;
    let slot = low & mask;
    while (!this.isEmpty(slot) && (words[slot] !== low || words[slot + 1] !== high)) slot = (slot + 2) & mask;
    return slot;
  }

  private write(low: number, high: number): void {
    const slot = this.slotOf(low, high);
    this.words[slot] = low;
    this.words[slot + 1] = high;
  }

  private grow(): void {
    const old = this.words;
    this.words = this.meter.allocate(2 * old.length);
    for (let slot = 0; slot < old.length; slot += 2) {
      if ((old[slot] | old[slot + 1]) !== 0) this.write(old[slot], old[slot + 1]);
    }
    this.meter.release(old);
  }
}
