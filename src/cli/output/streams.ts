import { once } from "node:events";

/** Waits for a slow reader, so that no output piles up in memory. */
export async function writeLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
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
