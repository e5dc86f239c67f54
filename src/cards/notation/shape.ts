import type { Card, Deck, Layout } from "../card.ts";
import type { Arrangement } from "../suits.ts";

/** All that the reader knows of a game. */
export interface Shape {
  readonly id: string;
  readonly deck: Deck;
  /** The places in a row. */
  readonly width: number;
  /** The cards that follow the rows. */
  readonly reserve: number;
  /** Whether the aces leave the rows, and gaps in their place. */
  readonly hasGaps: boolean;
  /** With it, a pasted link to a numbered deal is read. */
  deal?(number: number): Layout;
  /** With them, the rules that a text names are read. Each throws a `GameError`. */
  readonly optionReaders?: object;
}

export const nameOf = (id: string): string => id[0].toUpperCase() + id.slice(1);

/** The cards were read in order, but may be meant otherwise. The fields let another language word it. */
export type LayoutWarning =
  | {
      readonly code: "other-shape";
      readonly message: string;
      /** The number of cards and gaps on each line. */
      readonly found: number[];
      readonly expected: number[];
    }
  | {
      readonly code: "other-game";
      readonly message: string;
      /** The id of the game that the text names. */
      readonly game: string;
    };

export interface Reading {
  readonly layout: Card[];
  /** The rows' suits, where the text is a position, or a link or JSON that gives them. */
  readonly suits: Arrangement | null;
  /** The other options that the text names, such as `fill`. A link always has it, since it implies the defaults. */
  readonly rules?: Readonly<Record<string, string | number>>;
  readonly warning: LayoutWarning | null;
}
