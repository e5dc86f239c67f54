import { GameError } from "../../cards/error.ts";
import { decodeNarrow, wideEncodingOf } from "../../cards/notation/decode.ts";
import { MOST_LAYOUT_BYTES } from "../../cards/notation/read.ts";
import { LINE_END } from "../../cards/notation/scan.ts";
import type { Chunks } from "./source.ts";

/** A line that runs on this far may never end, so the reading does. */
const LONGEST_SKIP = 256 * MOST_LAYOUT_BYTES;
/** Enough to hold a byte-order mark, or two characters of UTF-16. */
const TELLING_BYTES = 4;

/**
 * Text in pieces, one character a byte. UTF-16 is turned into UTF-8; other bytes stay as they are,
 * since only a whole line tells UTF-8 from Windows-1252.
 */
async function* narrowed(chunks: Chunks): AsyncIterable<string> {
  let held = Buffer.alloc(0);
  let narrow: ((bytes: Buffer) => Buffer) | undefined;
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!narrow && held.length < TELLING_BYTES) continue;
    narrow ??= narrowerFor(held);
    yield narrow(held).toString("latin1");
    held = Buffer.alloc(0);
  }
  if (held.length > 0) yield narrowerFor(held)(held).toString("latin1");
}

function narrowerFor(opening: Buffer): (bytes: Buffer) => Buffer {
  const encoding = wideEncodingOf(opening);
  if (!encoding) return (bytes) => bytes;
  const decoder = new TextDecoder(encoding);
  return (bytes) => Buffer.from(decoder.decode(bytes, { stream: true }));
}

/** Each line as soon as it ends. A line past the size limit is null, given as soon as it passes it. */
export async function* linesOf(chunks: Chunks): AsyncIterable<string | null> {
  let line = "";
  let length = 0;
  let afterReturn = false;
  const decoded = () => decodeNarrow(Buffer.from(line, "latin1"));
  for await (const text of narrowed(chunks)) {
    // A CRLF may be split between two chunks.
    const pieces = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(LINE_END);
    if (text) afterReturn = text.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (length <= MOST_LAYOUT_BYTES) yield decoded();
        [line, length] = ["", 0];
      }
      const fitted = length <= MOST_LAYOUT_BYTES;
      length += piece.length;
      if (length <= MOST_LAYOUT_BYTES) line += piece;
      else if (fitted) yield null;
      if (length > LONGEST_SKIP)
        throw new GameError("too-large", "A line runs past 16 MB: the rest was not read.");
    }
  }
  if (length > 0 && length <= MOST_LAYOUT_BYTES) yield decoded();
}
