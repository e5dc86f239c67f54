import { quote } from "../../cards/error.ts";
import { csvEntry, csvHeader, type Header, openQuote } from "../../cards/notation/csv.ts";
import { LayoutError, MOST_LAYOUT_BYTES, tooLarge } from "../../cards/notation/error.ts";
import type { Field } from "../../cards/notation/fields.ts";
import { JSON_START, jsonIn } from "../../cards/notation/json.ts";
import { isBlank, isRow } from "../../cards/notation/lines.ts";
import { linksIn } from "../../cards/notation/link.ts";
import { COMMENT, type Contents, type LayoutReader } from "../../cards/notation/read.ts";
import type { Entry, Excerpt, Reading } from "../../cards/notation/shape.ts";
import { LineQueue } from "./lines.ts";
import { takeCsvRow, takeJson } from "./multiline.ts";
import type { Chunks } from "./source.ts";

/** What a line gave: a layout, a fault, or a note that tells why it gets no answer. */
export type Result = { readonly line: number } & (
  { readonly reading: Reading } | { readonly error: LayoutError } | { readonly note: string }
);

/** Reads layout after layout, as they come. It remembers only what holds for later lines: a title and a header. */
export class Batch {
  private readonly reader: LayoutReader;
  private readonly lines: LineQueue;
  private title: readonly Field[] = [];
  private header?: Header;
  private hasBegun = false;

  constructor(reader: LayoutReader, chunks: Chunks) {
    this.reader = reader;
    this.lines = new LineQueue(chunks);
  }

  async *results(): AsyncIterable<Result> {
    for (let next; (next = await this.lines.take());) {
      const header = next.text.length <= MOST_LAYOUT_BYTES && csvHeader(next);
      if (header && this.reader.fromPlain([next]).lines[0].cards === 0) {
        this.header = header;
        yield skipped(next, "header");
      } else if (this.header && !/^\s*\{\s*"/.test(next.text)) yield* await this.readCsv(next, this.header);
      else if (JSON_START.test(next.text)) yield* this.readJson(next);
      else yield* this.readPlain(next);
    }
  }

  private async readCsv(first: Excerpt, header: Header): Promise<Result[]> {
    const row = await takeCsvRow(first, header, this.lines);
    if (!row) return [{ line: first.line, error: openQuote(first.line) }];
    const entry = csvEntry(header, row, first.line);
    return entry ? [this.readEntry(entry)] : this.readPlain(first);
  }

  private async *readJson(first: Excerpt): AsyncIterable<Result> {
    const { lines, itemLines } = await takeJson(first, this.lines);
    const { entries } = jsonIn(lines, this.reader.isLayout);
    for (const [index, entry] of entries.entries()) {
      yield this.readEntry({ ...entry, line: (entries.length > 1 && itemLines[index]) || first.line });
    }
    if (entries.length > 0) return;
    if (/\w/.test(first.text) && lines.filter(({ text }) => text.trim()).length <= 2) {
      // A broken line of JSON Lines must not take the next one with it.
      this.lines.giveBack(lines.slice(1));
      return yield* this.readPlain(first);
    }
    const { line } = first;
    yield { line, error: new LayoutError("unreadable", "The JSON that starts here is not valid.", { line }) };
  }

  private readEntry(entry: Entry): Result {
    return this.readDeal(entry.line, () => this.reader.fromEntry(entry));
  }

  private readPlain(source: Excerpt): Result[] {
    const { text, line } = source;
    if (text.length > MOST_LAYOUT_BYTES) return [{ line, error: tooLarge(line) }];
    const plain = this.reader.fromPlain([source]);
    const [scanned] = plain.lines;
    const asDeal = () => [this.readDeal(line, () => plain)];
    if (linksIn([source]).entries.length > 0)
      return [this.readDeal(line, () => this.reader.fromText([source]))];
    if (isRow(scanned)) return asDeal();
    // The "#" before a layout may have been meant for a number, so the layout is not passed over in silence.
    const hidesLayout = COMMENT.test(text) && this.reader.isLayout(text.split(COMMENT).join(" "));
    if (hidesLayout) return isBlank(scanned) ? [skipped(source, "comment")] : asDeal();
    if (plain.fields.length > 0) {
      // "Buchi, deal 7" starts anew, but not "i buchi sono quattro".
      const startsAnew =
        this.hasBegun && plain.fields.some(({ name, text }) => name === "game" && !text.includes(" "));
      this.title = overridden(startsAnew ? [] : this.title, plain.fields);
      return [{ line, note: `Line ${line}, ${quote(text)}, is a title for the lines below it.` }];
    }
    if (isBlank(scanned)) return [];
    return scanned.cards > 0 || this.hasBegun ? asDeal() : [skipped(source, "header")];
  }

  private readDeal(line: number, contentsOf: () => Contents): Result {
    this.hasBegun = true;
    try {
      const contents = contentsOf();
      return {
        line,
        reading: this.reader.readContents({ ...contents, fields: overridden(this.title, contents.fields) }),
      };
    } catch (error) {
      if (error instanceof LayoutError) return { line, error };
      throw error;
    }
  }
}

const overridden = (earlier: readonly Field[], later: readonly Field[]): Field[] => [
  ...earlier.filter(({ name }) => !later.some((field) => field.name === name)),
  ...later,
];

const skipped = ({ text, line }: Excerpt, kind: string): Result => ({
  line,
  note: `Line ${line}, ${quote(text)}, was skipped as a ${kind}.`,
});
