// A list of choices, each one of a known number of options, is a single number in a mixed radix.
// It is written in letters and figures alone, which no chat app takes for formatting or for the end of a link.

const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(ALPHABET.length);

/** A count of any size is written in groups of this many values, each followed by whether another comes. */
const GROUP = 128;

/** A `value` from 0 to `radix` − 1. */
export type Digit = readonly [value: number, radix: number];

export const flagDigit = (flag: boolean): Digit => [Number(flag), 2];

export function countDigits(count: number): Digit[] {
  const rest = Math.floor(count / GROUP);
  return [[count % GROUP, GROUP], flagDigit(rest > 0), ...(rest > 0 ? countDigits(rest) : [])];
}

/** The first digit is the least significant, and so is the first letter. */
export function printDigits(digits: readonly Digit[]): string {
  let number = digits.reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n);
  let text = "";
  for (; number > 0n; number /= BASE) text += ALPHABET[Number(number % BASE)];
  return text;
}

export interface DigitReader {
  digit(radix: number): number;
  flag(): boolean;
  count(): number;
  isAtEnd(): boolean;
}

/** `text` holds letters and figures only. Past its end, every digit is 0. */
export function readDigits(text: string): DigitReader {
  let number = [...text].reduceRight((rest, letter) => rest * BASE + BigInt(ALPHABET.indexOf(letter)), 0n);

  function digit(radix: number): number {
    const value = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return value;
  }
  const flag = (): boolean => digit(2) === 1;
  const count = (): number => digit(GROUP) + (flag() ? GROUP * count() : 0);

  return { digit, flag, count, isAtEnd: () => number === 0n };
}
