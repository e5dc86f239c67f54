import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { GameError } from "../../cards/error.ts";
import { MOST_LAYOUT_BYTES } from "../../cards/notation/error.ts";
import { clean, LINE_END } from "../../cards/notation/read.ts";
import type { Excerpt } from "../../cards/notation/shape.ts";
import type { Chunks } from "./source.ts";

/** A line that runs on this far may never end, so the reading does. */
export const LONGEST_RUN = 256 * MOST_LAYOUT_BYTES;
const LONGEST_BOM = 3;
/** A JSON array of deals may be one line of any length, up to `LONGEST_RUN`. */
const JSON_LIST = /^\s*\[\s*[{["]/;

/** The same text as `decode` gives, a piece at a time. */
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

/** Each line as soon as it ends. A line past the size limit is null, given as soon as it passes it. */
export async function* linesOf(chunks: Chunks): AsyncIterable<string | null> {
  let line = "";
  let length = 0;
  let limit = MOST_LAYOUT_BYTES;
  let afterReturn = false;
  for await (const piece of decoded(chunks)) {
    // A zero would part the two halves of a CRLF. So may the end of a chunk.
    const text = piece.replaceAll("\0", "");
    const parts = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(LINE_END);
    if (text) afterReturn = text.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        if (length <= limit) yield line;
        [line, length, limit] = ["", 0, MOST_LAYOUT_BYTES];
      }
      const fitted = length <= limit;
      // Nothing but zeros still counts, or an endless source of them would never be given up.
      length += text === "" && piece.length > 1 ? piece.length : part.length;
      if (fitted && length > limit && JSON_LIST.test(line + part)) limit = LONGEST_RUN;
      if (length <= limit) line += part;
      else if (fitted) yield null;
      if (length > LONGEST_RUN)
        throw new GameError("too-large", "A line runs past 16 MB: the rest was not read.");
    }
  }
  if (length > 0 && length <= limit) yield line;
}

/** A line past the size limit has no text. */
export type BatchLine = Excerpt & { readonly isTooLong?: boolean };

/** The numbered lines of a source, one at a time. Lines that were taken too soon can be given back. */
export class LineQueue {
  private readonly source: AsyncIterator<string | null>;
  /** The next one is last. */
  private readonly returned: BatchLine[] = [];
  private count = 0;

  constructor(chunks: Chunks) {
    this.source = linesOf(chunks)[Symbol.asyncIterator]();
  }

  async take(): Promise<BatchLine | undefined> {
    if (this.returned.length > 0) return this.returned.pop();
    const { done, value } = await this.source.next();
    return done ? undefined : { text: clean(value ?? ""), line: ++this.count, isTooLong: value === null };
  }

  giveBack(lines: readonly BatchLine[]): void {
    for (const line of lines.toReversed()) this.returned.push(line);
  }
}
