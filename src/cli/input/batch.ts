import { quote } from "../../cards/error.ts";
import { namesCards } from "../../cards/notation/envelope.ts";
import { LayoutError, tooLarge } from "../../cards/notation/error.ts";
import { kindOfLine, type Reading, readTable, type Shape } from "../../cards/notation/read.ts";
import { linesOf } from "./lines.ts";
import type { Chunks } from "./source.ts";

/** What a line holds: a layout, a fault, or a header or comment, with the note that tells it was skipped. */
export type Entry = { readonly line: number } & (
  { readonly reading: Reading } | { readonly error: LayoutError } | { readonly note: string }
);

function entryOf(
  shape: Shape,
  text: string | null,
  games: readonly Shape[],
  line: number,
  header?: string,
): Entry {
  if (text === null) return { line, error: tooLarge(line) };
  try {
    return { line, reading: readTable(shape, text, games, { line, header }) };
  } catch (error) {
    if (error instanceof LayoutError) return { line, error };
    throw error;
  }
}

/** An entry for each line but blank ones and comments that hide no row of cards. Headers come before the first layout. */
export async function* readBatch(
  shape: Shape,
  chunks: Chunks,
  games: readonly Shape[],
): AsyncIterable<Entry> {
  let line = 0;
  let hasBegun = false;
  let header: string | undefined;
  for await (const text of linesOf(chunks)) {
    const entry = entryOf(shape, text, games, ++line, header);
    const kind = text !== null && "error" in entry ? kindOfLine(shape, text) : "layout";
    if (kind === "blank") continue;
    hasBegun ||= kind === "layout";
    const isHeader = kind === "header" && !hasBegun;
    if (isHeader && text && namesCards(text)) header = text;
    yield isHeader || kind === "comment"
      ? { line, note: `Line ${line}, ${quote(text ?? "")}, was skipped as a ${kind}.` }
      : entry;
  }
}
