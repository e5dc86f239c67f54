import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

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
    const j = uniformInt(random, 0, i);
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items;
}
