import type { Card } from "../card.ts";
import { GameError, quote } from "../error.ts";
import type { Shape } from "./shape.ts";

export type LayoutErrorCode = "too-large" | "empty" | "unreadable" | "wrong-cards" | "ambiguous";

type Details = Partial<Omit<LayoutError, keyof GameError>>;

/** Text that is not a layout, or could mean more than one. The fields let a program or another language word it. */
export class LayoutError extends GameError {
  override readonly name: string = "LayoutError";
  declare readonly code: LayoutErrorCode;
  /** The first line at fault, counted from 1. Null where no line is. */
  readonly line: number | null = null;
  /** What is at fault there: short, and free of control characters. */
  readonly text: string | null = null;
  readonly missing: Card[] = [];
  readonly doubled: Card[] = [];
  /** A deeper cause, such as `other-shape`, or the code of a bad field, such as `bad-fill`. */
  readonly reason: string | null = null;
  /** With `wrong-gaps`, how many there are. */
  readonly gaps: number | null = null;
  /** With `other-shape`, the number of cards and gaps on each line, and the number that each should have. */
  readonly found: number[] | null = null;
  readonly expected: number[] | null = null;
  /** With `other-game`, the id of the game that the text names. */
  readonly game: string | null = null;

  /** The message gains the number of the line. */
  constructor(code: LayoutErrorCode, message: string, details: Details = {}) {
    super(code, details.line ? `Line ${details.line}: ${message}` : message);
    Object.assign(this, details, details.text && { text: quote(details.text).slice(1, -1) });
  }
}

export const MOST_LAYOUT_BYTES = 64 * 1024;

export const tooLarge = (line: number | null = null): LayoutError =>
  new LayoutError("too-large", "A layout takes 64 kB at most.", { line });

export const severalLayouts = (): LayoutError =>
  new LayoutError("ambiguous", "The text holds more than one layout.", { reason: "several-layouts" });

export function otherGame({ id, name }: Shape, meant: Shape): LayoutError {
  const message = `The text is a deal of ${name}, not of ${meant.name}. Choose ${name}, or take its name out.`;
  return new LayoutError("ambiguous", message, { reason: "other-game", game: id, text: name });
}

export function unknownKey(text: string, line: number): LayoutError {
  const message = `Where do the cards under ${quote(text)} lie? Use the keys tableau and reserve, or row1 to row4.`;
  return new LayoutError("ambiguous", message, { line, text, reason: "unknown-key" });
}

/** Runs the reader of one value, and blames its error on the line. */
export function readAt<Value>(line: number, text: string, read: (text: string) => Value): Value {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new LayoutError("unreadable", error.message, { line, text, reason: error.code });
  }
}
