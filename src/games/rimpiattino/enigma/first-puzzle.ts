import type { Layout } from "../../../cards/card.ts";

/**
 * The Enigma that teaches. Spade and bastoni lie in order, so one ring decides it:
 * with coppe in row 1, their 2 and their 5 hold each other's places.
 */
// prettier-ignore
export const FIRST_PUZZLE: Layout = [
  "3D", "5C", "4D", "10C", "2C", "6D", "1D", "8D", "9D",
  "10D", "4C", "3C", "7D", "8C", "10S", "10B", "1C", "6C",
  "1S", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S",
  "1B", "2B", "3B", "4B", "5B", "6B", "7B", "8B", "9B",
  "9C", "5D", "7C", "2D",
];
