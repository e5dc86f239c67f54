import { LayoutError } from "../../cards/notation/error.ts";
import { layoutOf, type Reading, type Shape, tooLarge } from "../../cards/notation/read.ts";
import { holdsCard, scanLine } from "../../cards/notation/scan.ts";
import { linesOf } from "./lines.ts";
import { type Chunks, unwrap } from "./source.ts";

/** What a line holds: a layout, a fault, or a header, with the note that tells it was skipped. */
export type Entry = { readonly line: number } & (
  { readonly reading: Reading } | { readonly error: LayoutError } | { readonly note: string }
);

/** An entry for each line but blank ones and comments. */
export async function* readBatch(
  shape: Shape,
  chunks: Chunks,
  games: readonly Shape[],
): AsyncIterable<Entry> {
  void games;
  let line = 0;
  let first = true;
  for await (const text of linesOf(chunks)) {
    line++;
    const tokens = text === null ? null : scanLine(shape.deck, unwrap(text), line);
    if (tokens?.length === 0) continue;
    if (!tokens) yield { line, error: tooLarge(line) };
    else if (first && !holdsCard(tokens)) yield { line, note: `Line ${line} was skipped as a header.` };
    else {
      try {
        yield { line, reading: { layout: layoutOf(shape.deck, tokens), suits: null, warning: null } };
      } catch (error) {
        if (!(error instanceof LayoutError)) throw error;
        yield { line, error };
      }
    }
    first = false;
  }
}
