import { GameError, quote } from "../../cards/error.ts";

export function readWhole(name: string, value: string | number, least: number, most: number): number {
  const text = String(value).trim();
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new GameError(
    "bad-number",
    `${name} takes a whole number from ${least} to ${most}, not ${quote(text)}.`,
  );
}
