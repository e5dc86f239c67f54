import type { Card } from "../card.ts";
import { GameError, quote } from "../error.ts";

export type LayoutErrorCode = "too-large" | "empty" | "unreadable" | "wrong-cards";

interface Fault {
  readonly line?: number;
  readonly text?: string;
  readonly missing?: Card[];
  readonly doubled?: Card[];
  readonly reason?: string;
  readonly gaps?: number;
  readonly game?: string;
}

/** Text that is not a layout. The fields let a program or another language word it. */
export class LayoutError extends GameError {
  override readonly name: string = "LayoutError";
  declare readonly code: LayoutErrorCode;
  /** The first line at fault, counted from 1. Null where cards are only missing. */
  readonly line: number | null;
  /** What spells no card, or the first card met twice: short, and free of control characters. */
  readonly text: string | null;
  readonly missing: Card[];
  readonly doubled: Card[];
  /** A deeper cause: `wrong-gaps`, `no-cards` in a link, or the code of a bad field, such as `bad-deal`. */
  readonly reason: string | null;
  /** With `wrong-gaps`, how many there are. */
  readonly gaps: number | null;
  /** The id of another game that the text names. */
  readonly game: string | null;

  constructor(code: LayoutErrorCode, message: string, fault: Fault = {}) {
    super(code, message);
    const { line, text, missing, doubled, reason, gaps, game } = fault;
    this.line = line ?? null;
    this.text = text === undefined ? null : quote(text).slice(1, -1);
    this.missing = missing ?? [];
    this.doubled = doubled ?? [];
    this.reason = reason ?? null;
    this.gaps = gaps ?? null;
    this.game = game ?? null;
  }
}

export const MOST_LAYOUT_BYTES = 64 * 1024;

export const tooLarge = (line?: number): LayoutError =>
  new LayoutError("too-large", `${line ? `Line ${line}: a` : "A"} layout takes 64 kB at most.`, { line });
