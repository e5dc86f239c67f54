import type { Entry } from "./shape.ts";
import { CARDS_KEY, RESERVE_WORDS } from "./spellings.ts";

/** A chat's "[25/12, 21:00]" starts none. */
export const JSON_START = /^\s*(?:\{|\[(?! *\d+[:/.]))/;

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const textOf = (value: unknown): string =>
  typeof value === "string" && value ? value : JSON.stringify(value);

/** An item a line, so that arrays of rows keep their shape. */
const linesOf = (value: unknown): string => [value].flat().map(textOf).join("\n");

/** The cards of an object are its `cards` with any `reserve`, or else its arrays, each labelled by its key. */
function entryOf(value: unknown, line: number): Entry {
  if (!isObject(value)) return { text: linesOf(value), line, pairs: [] };
  const entries = Object.entries(value);
  const inner = entries.flatMap(([, item]) => (isObject(item) ? Object.entries(item) : []));
  // `rules` only groups other keys.
  const outer = entries.filter(([key, item]) => key !== "rules" || !isObject(item));
  const all = [...outer, ...inner].filter(([, item]) => item !== null && item !== "");
  const own = all.filter(([key]) => CARDS_KEY.test(key));
  const arrays = all.filter(([key, item]) => Array.isArray(item) && key !== "suits");
  const reserve = all.filter(([key]) => RESERVE_WORDS.includes(key.toLowerCase()));
  const parts = own.length > 0 ? [...own, ...reserve] : arrays.length > 0 ? arrays : entries;
  const text = parts.map(([key, item]) => `${key}:\n${linesOf(item)}`).join("\n");
  return { text, line, pairs: all.map(([key, item]) => [key, [item].flat().map(textOf).join("")]) };
}

/** The deals of a JSON text, or null if it is none. An array lists deals if its first item is a whole one. */
export function jsonEntries(text: string, line: number, isLayout: (text: string) => boolean): Entry[] | null {
  try {
    const value: unknown = JSON.parse(text);
    const isList =
      Array.isArray(value) && value.length > 0 && (isObject(value[0]) || isLayout(textOf(value[0])));
    return (isList ? value : [value]).map((item) => entryOf(item, line));
  } catch {
    return null;
  }
}
