/** Bad input or an illegal move. `code` is stable, so that a program or another language can word it. */
export class GameError extends Error {
  override readonly name: string = "GameError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const LONGEST_QUOTE = 40;

/** Outside text, made short and free of control characters, to stand in a message. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${short.replace(/[\p{Cc}\p{Cf}]/gu, "\uFFFD")}"`;
}
