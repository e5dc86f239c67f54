import { stringify } from "csv-stringify/sync";
import { once } from "node:events";
import type { Row } from "../engine/report.ts";

export interface Format {
  readonly json?: true;
  readonly csv?: true;
}

/** One answer in each of the three formats. Only the one in use is made. */
export interface Printout {
  text(): string;
  json(): object;
  row(): Row;
}

/** Waits for a slow reader, so that no output piles up in memory. */
async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Prints answer after answer. The first one's row names the columns of `--csv`, so it must have them all. */
export function printerOf({ json, csv }: Format): (answer: Printout) => Promise<void> {
  let columns: string[] | undefined;
  return (answer) => {
    if (!csv) return write(`${json ? JSON.stringify(answer.json()) : answer.text()}\n`);
    const row = answer.row();
    const header = !columns;
    columns ??= Object.keys(row);
    return write(stringify([row], { columns, header, escape_formulas: true }));
  };
}

/** One line on standard error. It may quote an argument, which must not steer the terminal. */
export function complain(message: string): void {
  const line = message.trim().replaceAll("\n", " ");
  console.error(`rimpiattino: ${line.replace(/[\p{Cc}\p{Cf}]/gu, "\uFFFD")}`);
}

/** A reader that has seen enough, as `head` does, is no fault. A full disk is. */
export function endOnWriteErrors(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit();
    complain(`Cannot write the output: ${error.message}.`);
    process.exit(1);
  });
}
