import type { Card, Deck, Layout } from "../card.ts";
import type { Arrangement } from "../suits.ts";

/** How people write one of a game's options, in lower case. */
export interface OptionWords {
  readonly names: readonly string[];
  /** Each value as a link spells it, with its other spellings. */
  readonly values: Readonly<Record<string, readonly string[]>>;
  /** The spellings that are a field with no name before them, as in "Buchi, a sinistra". */
  readonly alone: readonly string[];
  /** The words, beside its names, that may speak of it. Outside a field they have the text refused. */
  readonly kin: readonly string[];
}

/** All that the reader knows of a game. */
export interface Shape {
  readonly id: string;
  readonly name: string;
  /** Its rules that a link may name in place of the game. */
  readonly variants?: readonly { readonly id: string }[];
  readonly deck: Deck;
  /** A layout is four rows of `width` cards, then `reserve` more. */
  readonly width: number;
  readonly reserve: number;
  /** Whether the aces leave the rows, and gaps in their place. */
  readonly hasGaps: boolean;
  deal(number: number): Layout;
  /** By option, a function from text to value that throws a `GameError`. */
  readonly optionReaders: object;
  readonly optionWords?: Readonly<Record<string, OptionWords>>;
}

export interface Reading {
  readonly layout: Card[];
  /** The rows' suits, where the text is a position or names them. */
  readonly suits: Arrangement | null;
  /** The other options that the text names, such as `fill`. A link always has it, since it implies the defaults. */
  readonly rules?: Readonly<Record<string, string | number>>;
}

/** A piece of the text, with the number of its line from 1. */
export interface Excerpt {
  readonly text: string;
  readonly line: number;
}

/** One deal of JSON, of CSV or of a link: its values by key, each as text. */
export interface Entry {
  readonly line: number;
  readonly pairs: readonly (readonly [key: string, value: string])[];
}

/** The deals that a text holds in one format, and the lines around them. */
export interface Found {
  readonly entries: readonly Entry[];
  readonly around: readonly Excerpt[];
}
