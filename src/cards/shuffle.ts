import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

// Deal numbers and redeals are public for good: nothing in this file may ever change its results.

/** The 32-bit finaliser of MurmurHash3: one to one, and each input bit flips half the output bits. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

export function hashText(text: string, salt = 0): number {
  let hash = mix(salt + 1);
  for (let i = 0; i < text.length; i++) hash = mix(hash + text.charCodeAt(i));
  return hash >>> 0;
}

/** Gives what pure-rand's `uniformInt` gives, with one division for its two: they were most of a shuffle's time. */
function drawBelow(random: RandomGenerator, range: number): number {
  for (;;) {
    const draw = (random.next() ^ (1 << 31)) >>> 0;
    const value = (draw % (range >>> 0)) | 0;
    // The last, incomplete round of values would favour the low ones.
    if (draw - value + range <= 2 ** 32) return value;
  }
}

/**
 * A Fisher–Yates shuffle, decided by a 32-bit seed and a salt that keeps its uses apart.
 * The seed is hashed first, because the generator's first draws from neighbouring seeds are alike.
 */
export function shuffleInPlace<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  seed: number,
  salt: number,
): Items {
  const a = mix(seed ^ salt);
  const b = mix(a + salt + 0x9e3779b9);
  const c = mix(b + seed + 0x9e3779b9);
  const random = xoroshiro128plusFromState([a, b, c, mix(c + 0x9e3779b9)]);
  for (let i = items.length - 1; i > 0; i--) {
    const j = drawBelow(random, i + 1);
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items;
}
