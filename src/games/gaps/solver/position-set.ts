import type { Grid } from "./grid.ts";
import type { Meter } from "./meter.ts";

const FIRST_SLOTS = 512;
const MOST_LOAD = 0.8;
/** The two halves of a hash, and the sleepers with this bit set. Zero there is an empty slot. */
const SLOT_WORDS = 3;
const IN_USE = 1 << 30;

/** The positions that a search has met, each known by its 64-bit hash, with the choices that slept there. */
export class PositionSet {
  private words: Int32Array;
  private slots = FIRST_SLOTS;
  private size = 0;
  private readonly meter: Meter;
  private readonly mayForget: boolean;

  /** If it `mayForget`, it starts afresh when memory runs out: what was met before is then searched again. */
  constructor(meter: Meter, { mayForget = false } = {}) {
    this.meter = meter;
    this.mayForget = mayForget;
    this.words = meter.allocate(SLOT_WORDS * FIRST_SLOTS);
  }

  /** Returns false, and adds nothing, if the position has been met with no other sleepers than these. */
  add({ low, high }: Grid, sleepers = 0): boolean {
    if (this.size > MOST_LOAD * this.slots) {
      if (this.mayForget && this.meter.mustMakeDoWith(this.words)) this.forget();
      else this.grow();
    }
    const isNew = this.write(low, high, sleepers | IN_USE);
    if (isNew) this.size++;
    return isNew;
  }

  private write(low: number, high: number, sleepers: number): boolean {
    const { words } = this;
    const mask = this.slots - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = SLOT_WORDS * slot;
      if (words[at + 2] === 0) {
        words[at] = low;
        words[at + 1] = high;
        words[at + 2] = sleepers;
        return true;
      }
      if (words[at] === low && words[at + 1] === high && (words[at + 2] & ~sleepers) === 0) return false;
    }
  }

  private forget(): void {
    this.words.fill(0);
    this.size = 0;
  }

  private grow(): void {
    const old = this.words;
    this.words = this.meter.allocate(2 * old.length);
    this.slots *= 2;
    for (let at = 0; at < old.length; at += SLOT_WORDS) {
      if (old[at + 2] !== 0) this.write(old[at], old[at + 1], old[at + 2]);
    }
    this.meter.release(old);
  }
}
