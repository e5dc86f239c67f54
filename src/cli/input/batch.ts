import { quote } from "../../cards/error.ts";
import { csvEntry, csvHeader, type Header, isDealRow, openQuote } from "../../cards/notation/csv.ts";
import { LayoutError, MOST_LAYOUT_BYTES, tooLarge } from "../../cards/notation/error.ts";
import type { Field } from "../../cards/notation/fields.ts";
import { jsonEntries, JSON_START } from "../../cards/notation/json.ts";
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
      const header = csvHeader(next);
      if (next.isTooLong) yield { line: next.line, error: tooLarge(next.line) };
      else if (header && this.reader.fromPlain([next]).lines[0].cards === 0) {
        this.header = header;
        yield skipped(next, "header");
      } else if (this.header && !/^\s*\{\s*"/.test(next.text)) yield* await this.readCsv(next, this.header);
      else if (JSON_START.test(next.text)) yield* await this.readJson(next);
      else yield* this.readPlain(next);
    }
  }

  private async readCsv(first: Excerpt, header: Header): Promise<Result[]> {
    const row = await takeCsvRow(first, header, this.lines);
    if (!row) return [{ line: first.line, error: openQuote(first.line) }];
    return isDealRow(row) ? [this.readEntry(csvEntry(header, row))] : this.readPlain(first);
  }

  private async readJson(first: Excerpt): Promise<Iterable<Result>> {
    const { lines, itemLines } = await takeJson(first, this.lines);
    const entries = jsonEntries(lines.map(({ text }) => text).join("\n"), first.line, this.reader.isLayout);
    if (entries) return this.readEntries(entries, entries.length > 1 ? itemLines : []);
    const error = new LayoutError("unreadable", "The JSON that starts here is not valid.", {
      line: first.line,
    });
    // A broken line of JSON Lines must not take the next one with it.
    if (first.text.length > MOST_LAYOUT_BYTES || !/\w/.test(first.text)) return [{ line: first.line, error }];
    this.lines.giveBack(lines.slice(1));
    return this.readPlain(first);
  }

  private *readEntries(entries: readonly Entry[], lines: readonly number[]): Iterable<Result> {
    for (const [index, entry] of entries.entries())
      yield this.readEntry({ ...entry, line: lines[index] ?? entry.line });
  }

  private readEntry(entry: Entry): Result {
    if (entry.text.length > MOST_LAYOUT_BYTES) return { line: entry.line, error: tooLarge(entry.line) };
    return this.readDeal(entry.line, () => this.reader.fromEntry(entry));
  }

  private readPlain(source: Excerpt): Result[] {
    const { text, line } = source;
    const plain = this.reader.fromPlain([source]);
    const [scanned] = plain.lines;
    const asDeal = () => [this.readDeal(line, () => this.reader.fromLink([source]) ?? plain)];
    if (isRow(scanned) || linksIn(source).length > 0) return asDeal();
    // The "#" before a layout may have been meant for a number, so the layout is not passed over in silence.
    const hidesLayout = COMMENT.test(text) && this.reader.isLayout(text.split(COMMENT).join(" "));
    if (hidesLayout) return isBlank(scanned) ? [skipped(source, "comment")] : asDeal();
    if (plain.fields.length > 0) {
      const startsAnew = this.hasBegun && plain.fields.some(({ name }) => name === "game");
      this.title = overridden(startsAnew ? [] : this.title, plain.fields);
      return [{ line, note: `Line ${line}, ${quote(text)}, is a title for the lines below it.` }];
    }
    if (isBlank(scanned) || /^[-|:\s]*-{3}[-|:\s]*$/.test(text)) return [];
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
