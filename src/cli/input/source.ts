import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { GameError } from "../../cards/error.ts";
import { MOST_LAYOUT_BYTES } from "../../cards/notation/error.ts";
import { textIn } from "../../library/layout.ts";

const END_KEYS = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

/** The bytes of a file, or for `-` of standard input, read only as fast as they are asked for. */
export async function* chunksOf(path: string): AsyncIterable<Buffer> {
  if (path === "-" && process.stdin.isTTY) console.error(`Type or paste the cards, then press ${END_KEYS}.`);
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new GameError("bad-file", `Cannot read "${path}": ${reason}.`);
  }
}

/** The text of one layout. It stops reading at the size limit, so an endless source is refused too. */
export async function readText(chunks: Chunks): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunks) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_LAYOUT_BYTES) break;
  }
  return textIn(bytes);
}
