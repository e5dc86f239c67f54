import { GameError } from "../../cards/error.ts";

// A list of choices, each one of a known number of options, is a single number in a mixed radix.
// It is written in letters and figures alone, which no chat app takes for formatting or for the end of a link.

const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(ALPHABET.length);

/** A count of any size is written in digits of one radix, each followed by whether another comes. This is the usual one. */
export const COUNT_RADIX = 128;

/** A `value` from 0 to `radix` − 1. */
export type Digit = readonly [value: number, radix: number];

export const flagDigit = (flag: boolean): Digit => [Number(flag), 2];

export function countDigits(count: number, radix = COUNT_RADIX): Digit[] {
  const rest = Math.floor(count / radix);
  return [[count % radix, radix], flagDigit(rest > 0), ...(rest > 0 ? countDigits(rest, radix) : [])];
}

/** The first digit is the least significant, and so is the first letter. */
export function printDigits(digits: readonly Digit[]): string {
  let number = digits.reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n);
  let text = "";
  for (; number > 0n; number /= BASE) text += ALPHABET[Number(number % BASE)];
  return text;
}

export const damaged = (): GameError =>
  new GameError("damaged-challenge", "The challenge is cut or altered.");

/** It throws `damaged()` for a count above `most`, and where there is nothing to choose from. */
export interface DigitReader {
  digit(radix: number): number;
  flag(): boolean;
  count(radix?: number, most?: number): number;
  oneOf<T>(choices: readonly T[]): T;
  isAtEnd(): boolean;
}

/** `text` holds letters and figures only. Past its end, every digit is 0. */
export function readDigits(text: string): DigitReader {
  let number = [...text].reduceRight((rest, letter) => rest * BASE + BigInt(ALPHABET.indexOf(letter)), 0n);

  function digit(radix: number): number {
    if (radix === 0) throw damaged();
    const value = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return value;
  }
  const flag = (): boolean => digit(2) === 1;

  function count(radix = COUNT_RADIX, most = 2 ** 32): number {
    const value = digit(radix) + (flag() ? radix * count(radix, most) : 0);
    if (value > most) throw damaged();
    return value;
  }

  return {
    digit,
    flag,
    count,
    oneOf: (choices) => choices[digit(choices.length)],
    isAtEnd: () => number === 0n,
  };
}
