// In a batch, a row of CSV or a JSON value may take several lines. These find where it ends.

import { csvRows, type Header } from "../../cards/notation/csv.ts";
import { MOST_LAYOUT_BYTES } from "../../cards/notation/error.ts";
import type { Excerpt } from "../../cards/notation/shape.ts";
import { type LineQueue, MOST_HELD, tooLong } from "./lines.ts";

/** Null where a quote stays open for 64 kB or to the end. The lines after the first are then left to be read. */
export async function takeCsvRow(
  first: Excerpt,
  { delimiter }: Header,
  queue: LineQueue,
): Promise<string[] | null> {
  const lines = [first];
  let rows = csvRows(lines, delimiter);
  let size = first.text.length;
  for (let next; !rows && size <= MOST_LAYOUT_BYTES && (next = await queue.take());) {
    lines.push(next);
    size += next.text.length + 1;
    const mayClose = next.text.split('"').length % 2 === 0;
    if (mayClose) rows = csvRows(lines, delimiter);
  }
  if (!rows) queue.giveBack(lines.slice(1));
  return rows && (rows[0] ?? []);
}

/** The lines until the brackets balance, or until no JSON could go on; and where each item of the outer array starts. */
export async function takeJson(
  first: Excerpt,
  queue: LineQueue,
): Promise<{ lines: Excerpt[]; itemLines: number[] }> {
  const lines: Excerpt[] = [];
  const itemLines: number[] = [];
  let [depth, size] = [0, 0];
  for (let next: Excerpt | undefined = first; next; next = depth > 0 ? await queue.take() : undefined) {
    const isAwaited = /(?:^|[[{,:])$/.test(lines.at(-1)?.text.trim() ?? "");
    if (!isAwaited && !/^\s*(?:[\]},]|$)/.test(next.text)) {
      queue.giveBack([next]);
      break;
    }
    if ((size += next.text.length + 1) > MOST_HELD) throw tooLong(first.line);
    lines.push(next);
    for (const [sign] of next.text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g)) {
      if (sign === "]" || sign === "}") depth--;
      else if (depth === 1) itemLines.push(next.line);
      if (sign === "[" || sign === "{") depth++;
    }
  }
  return { lines, itemLines };
}
