// In a batch, a row of CSV or a JSON value may take several lines. These find where it ends.

import { GameError } from "../../cards/error.ts";
import { type CsvRow, csvRows, type Header } from "../../cards/notation/csv.ts";
import { MOST_LAYOUT_BYTES } from "../../cards/notation/error.ts";
import type { Excerpt } from "../../cards/notation/shape.ts";
import { type LineQueue, LONGEST_RUN } from "./lines.ts";

/** Null where a quote stays open for 64 kB or to the end. The lines after the first are then left to be read. */
export async function takeCsvRow(
  first: Excerpt,
  { delimiter }: Header,
  queue: LineQueue,
): Promise<CsvRow | null> {
  const lines = [first];
  let rows = csvRows(lines, delimiter);
  for (
    let size = first.text.length, next;
    !rows && size <= MOST_LAYOUT_BYTES && (next = await queue.take());
  ) {
    lines.push(next);
    size += next.isTooLong ? Infinity : next.text.length + 1;
    const mayClose = next.text.split('"').length % 2 === 0;
    if (mayClose) rows = csvRows(lines, delimiter);
  }
  if (!rows) queue.giveBack(lines.slice(1));
  return rows && (rows[0] ?? { cells: [], line: first.line });
}

/** The lines until the brackets balance, or until no JSON could go on; and where each item of the outer array starts. */
export async function takeJson(
  first: Excerpt,
  queue: LineQueue,
): Promise<{ lines: Excerpt[]; itemLines: number[] }> {
  const lines: Excerpt[] = [];
  const itemLines: number[] = [];
  let [depth, size] = [0, 0];
  for (let current = first; ;) {
    lines.push(current);
    for (const [sign] of current.text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g)) {
      if (sign === "]" || sign === "}") depth--;
      else if (depth === 1) itemLines.push(current.line);
      if (sign === "[" || sign === "{") depth++;
    }
    if ((size += current.text.length + 1) > LONGEST_RUN) {
      throw new GameError("too-large", "A JSON value runs past 16 MB: write one object a line.");
    }
    const next = depth > 0 ? await queue.take() : undefined;
    if (!next) break;
    if (
      next.isTooLong ||
      !(/(?:^|[[{,:])$/.test(current.text.trim()) || /^\s*(?:[\]},]|$)/.test(next.text))
    ) {
      queue.giveBack([next]);
      break;
    }
    current = next;
  }
  return { lines, itemLines };
}
