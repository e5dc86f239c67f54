import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { LayoutError } from "../../cards/notation/error.ts";
import { clean, LINE_END } from "../../cards/notation/tokens.ts";
import type { Excerpt } from "../../cards/notation/shape.ts";
import type { Chunks } from "./source.ts";

/** The most of a batch that is held at once: one line, or one JSON value. Parsed, it may take 50 times as much. */
export const MOST_HELD = 1024 * 1024;
const LONGEST_BOM = 3;

export function tooLong(line: number): LayoutError {
  const message =
    "A line or a JSON value takes 1 MB at most, so the rest was not read. Write one deal a line.";
  return new LayoutError("too-large", message, { line });
}

/** The same text as `readText` gives, a piece at a time. */
async function* decoded(chunks: Chunks): AsyncIterable<string> {
  let held = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const open = () => (decoder ??= new TextDecoder(getBOMEncoding(held) ?? "utf-8"));
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < LONGEST_BOM) continue;
    yield open().decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield open().decode(held);
}

/** Each line as soon as it ends. Throws on one that is too long, since it may never end. */
export async function* linesOf(chunks: Chunks): AsyncGenerator<Excerpt> {
  let [open, line] = ["", 1];
  let afterReturn = false;
  for await (const piece of decoded(chunks)) {
    // A zero would part the two halves of a CRLF. So may the end of a chunk.
    const text = piece.replaceAll("\0", "");
    const parts = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(LINE_END);
    if (text) afterReturn = text.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (index > 0) yield { text: clean(open), line: line++ };
      // Nothing but zeros still counts, or an endless source of them would never be given up.
      open = (index > 0 ? "" : open) + (text ? part : piece);
      if (open.length > MOST_HELD) throw tooLong(line);
    }
  }
  if (clean(open)) yield { text: clean(open), line };
}

/** The lines of a source, one at a time. Lines that were taken too soon can be given back. */
export class LineQueue {
  private readonly source: AsyncIterator<Excerpt>;
  /** The next one is last. */
  private readonly returned: Excerpt[] = [];

  constructor(chunks: Chunks) {
    this.source = linesOf(chunks);
  }

  async take(): Promise<Excerpt | undefined> {
    return this.returned.pop() ?? (await this.source.next()).value;
  }

  giveBack(lines: readonly Excerpt[]): void {
    for (const line of lines.toReversed()) this.returned.push(line);
  }
}
