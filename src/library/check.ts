import { GameError, quote } from "../cards/error.ts";

// Types bind only TypeScript callers, so the library checks what it is handed.

export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

export function readWhole(name: string, value: string | number, least: number, most: number): number {
  const text = String(value).trim();
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new GameError("bad-number", `${name} takes a whole number ${range}, not ${quote(text)}.`);
}

/** A misspelt option would otherwise be ignored, and the answer be to another question. */
export function checkOptions<Options extends object>(options: Options, known: (keyof Options)[]): void {
  if (!isObject(options)) throw new GameError("bad-option", "The options must be an object.");
  const stranger = Object.keys(options).find((name) => !known.includes(name as keyof Options));
  if (stranger === undefined) return;
  throw new GameError("bad-option", `There is no option ${quote(stranger)}: there are ${known.join(", ")}.`);
}
