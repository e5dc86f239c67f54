// The build that brings its own Buffer, since the page and the library have to run without Node's.
import { parse } from "csv-parse/browser/esm/sync";
import { LayoutError } from "./error.ts";
import type { Entry, Excerpt } from "./shape.ts";
import { CARDS_KEY } from "./spellings.ts";

export interface Header {
  readonly delimiter: string;
  readonly columns: readonly string[];
}

export interface CsvRow {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Null where a quote is still open at the end. Empty cells at the end of a row are left out. */
export function csvRows(lines: readonly Excerpt[], delimiter: string): CsvRow[] | null {
  const options = {
    delimiter,
    record_delimiter: "\n",
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
  };
  try {
    let next = lines[0]?.line;
    return parse(lines.map(({ text }) => text).join("\n"), options).map((cells) => {
      const line = next;
      next += cells.join().split("\n").length;
      return { cells: cells.slice(0, cells.map((cell) => !!cell.trim()).lastIndexOf(true) + 1), line };
    });
  } catch {
    return null;
  }
}

export const openQuote = (line: number): LayoutError =>
  new LayoutError("unreadable", "A quote in this CSV is never closed.", {
    line,
    text: '"',
    reason: "open-quote",
  });

/** A header has two columns or more, and one of them is named for the cards. */
export function csvHeader(line: Excerpt): Header | undefined {
  if (!line.text.split(/[,;\t|"]/).some((word) => CARDS_KEY.test(word))) return undefined;
  return [",", ";", "\t", "|"]
    .map((delimiter) => ({ delimiter, columns: csvRows([line], delimiter)?.[0]?.cells ?? [] }))
    .find(
      ({ columns }) => columns.filter(Boolean).length > 1 && columns.some((name) => CARDS_KEY.test(name)),
    );
}

/** Whether a row is a deal, good or bad. The rest are empty rows, dividers, and lines of plain text. */
export const isDealRow = ({ cells }: CsvRow): boolean => cells.length > 1 && /[\p{L}\d]/u.test(cells.join());

/** Cells beyond the header's count are cards whose commas were not quoted. */
export function csvEntry({ columns }: Header, { cells, line }: CsvRow): Entry {
  const at = columns.findIndex((name) => CARDS_KEY.test(name));
  const others = [...cells];
  const cards = others.splice(at, 1 + Math.max(0, cells.length - columns.length), "");
  return { text: cards.join(","), line, pairs: columns.map((name, index) => [name, others[index] ?? ""]) };
}
