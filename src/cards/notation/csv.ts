// The build that brings its own Buffer, since the page and the library have to run without Node's.
import { parse } from "csv-parse/browser/esm/sync";
import { LayoutError } from "./error.ts";
import type { Entry, Excerpt, Found } from "./shape.ts";
import { CARDS_KEY } from "./spellings.ts";

export type Header = Readonly<{ delimiter: string; columns: readonly string[] }>;

const LENIENT = { record_delimiter: "\n", ltrim: true, relax_quotes: true, relax_column_count: true };

/** Null where a quote is still open at the end. Empty cells at the end of a row are left out. */
export function csvRows(lines: readonly Excerpt[], delimiter: string): string[][] | null {
  try {
    const rows = parse(lines.map(({ text }) => text).join("\n"), { ...LENIENT, delimiter });
    return rows.map((cells) => cells.slice(0, cells.map((cell) => !!cell.trim()).lastIndexOf(true) + 1));
  } catch {
    return null;
  }
}

export const openQuote = (line: number): LayoutError =>
  new LayoutError("unreadable", "A quote is never closed.", { line, text: '"', reason: "open-quote" });

/** A header has two columns or more, and one of them is named for the cards. */
export function csvHeader(line: Excerpt): Header | undefined {
  const namesCards = (names: readonly string[]) => names.some((name) => CARDS_KEY.test(name));
  if (!namesCards(line.text.split(/[,;\t|"]/))) return undefined;
  return [",", ";", "\t", "|"]
    .map((delimiter) => ({ delimiter, columns: csvRows([line], delimiter)?.[0] ?? [] }))
    .find(({ columns }) => columns.filter(Boolean).length > 1 && namesCards(columns));
}

/** Null for an empty row, a divider or a line of plain text. Cells beyond the header's are cards with no quotes. */
export function csvEntry({ columns }: Header, row: readonly string[], line: number): Entry | null {
  if (row.length < 2 || !/[\p{L}\d]/u.test(row.join())) return null;
  const at = columns.findIndex((name) => CARDS_KEY.test(name));
  const end = at + 1 + Math.max(0, row.length - columns.length);
  const cells = [...row.slice(0, at), row.slice(at, end).join(), ...row.slice(end)];
  return { line, pairs: columns.map((name, index) => [name, cells[index] ?? ""]) };
}

/** The deals under the first header. "Carte, fila per fila" is none, nor is "fila,carte" above one layout's rows. */
export function csvIn(lines: readonly Excerpt[], isLayout: (text: string) => boolean): Found {
  const at = lines.findIndex(csvHeader);
  if (at < 0) return { entries: [], around: lines };
  const header = csvHeader(lines[at])!;
  const rows = csvRows(lines.slice(at + 1), header.delimiter);
  if (!rows) throw openQuote(lines[at].line);
  const [entries, around]: [Entry[], Excerpt[]] = [[], lines.slice(0, at)];
  let line = lines[at].line + 1;
  for (const row of rows) {
    const entry = csvEntry(header, row, line);
    if (entry) entries.push(entry);
    else around.push({ text: row.join(), line });
    line += row.join().split("\n").length;
  }
  return { entries: rows.some((row) => isLayout(row.join())) ? entries : [], around };
}
