import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { GameError } from "../../cards/error.ts";
import { MOST_LAYOUT_BYTES } from "../../cards/notation/error.ts";
import { LINE_END } from "../../cards/notation/words.ts";
import type { Chunks } from "./source.ts";

/** A line that runs on this far may never end, so the reading does. */
const LONGEST_SKIP = 256 * MOST_LAYOUT_BYTES;
const LONGEST_MARK = 3;

/** The same text as `decode` gives, a piece at a time. */
async function* decoded(chunks: Chunks): AsyncIterable<string> {
  let held = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const open = () => (decoder ??= new TextDecoder(getBOMEncoding(held) ?? "utf-8"));
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < LONGEST_MARK) continue;
    yield open().decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield open().decode(held);
}

/** Each line as soon as it ends. A line past the size limit is null, given as soon as it passes it. */
export async function* linesOf(chunks: Chunks): AsyncIterable<string | null> {
  let line = "";
  let length = 0;
  let afterReturn = false;
  for await (const piece of decoded(chunks)) {
    // A zero would part the two halves of a CRLF. So may the end of a chunk.
    const text = piece.replaceAll("\0", "");
    const parts = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(LINE_END);
    if (text) afterReturn = text.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        if (length <= MOST_LAYOUT_BYTES) yield line;
        [line, length] = ["", 0];
      }
      const fitted = length <= MOST_LAYOUT_BYTES;
      // Nothing but zeros still counts, or an endless source of them would never be given up.
      length += text === "" && piece.length > 1 ? piece.length : part.length;
      if (length <= MOST_LAYOUT_BYTES) line += part;
      else if (fitted) yield null;
      if (length > LONGEST_SKIP)
        throw new GameError("too-large", "A line runs past 16 MB: the rest was not read.");
    }
  }
  if (length > 0 && length <= MOST_LAYOUT_BYTES) yield line;
}
