import type { Card, Deck } from "../../cards/card.ts";
import { LayoutError } from "../../cards/notation/error.ts";
import { layoutOf, tooLarge } from "../../cards/notation/read.ts";
import { holdsCard, scanLine, type Token } from "../../cards/notation/scan.ts";
import { linesOf } from "./lines.ts";
import { type Chunks, unwrap } from "./source.ts";

export interface Entry {
  readonly line: number;
  readonly layout: Card[] | LayoutError;
}

function layoutOrError(deck: Deck, tokens: Token[]): Card[] | LayoutError {
  try {
    return layoutOf(deck, tokens);
  } catch (error) {
    if (error instanceof LayoutError) return error;
    throw error;
  }
}

/** An entry for each line but blank ones, comments and a header. */
export async function* readBatch(deck: Deck, chunks: Chunks): AsyncIterable<Entry> {
  let line = 0;
  let first = true;
  for await (const text of linesOf(chunks)) {
    line++;
    const tokens = text === null ? null : scanLine(deck, unwrap(text), line);
    if (tokens?.length === 0) continue;
    if (!tokens) yield { line, layout: tooLarge(line) };
    else if (!first || holdsCard(tokens)) yield { line, layout: layoutOrError(deck, tokens) };
    first = false;
  }
}
