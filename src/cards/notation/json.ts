import type { Entry, Excerpt, Found } from "./shape.ts";

/** A chat's "[25/12, 21:00]" starts none. */
export const JSON_START = /^\s*(?:\{|\[(?! *\d+[:/.]))/;

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const textOf = (value: unknown): string =>
  typeof value === "string" && value ? value : JSON.stringify(value);

/** An inner object gives its own keys too, and `rules` does nothing else. Arrays of rows keep a line for each. */
function pairsOf(value: unknown): Entry["pairs"] {
  return Object.entries(isObject(value) ? value : { cards: value }).flatMap(([key, item]) => {
    if (isObject(item)) return [...(key === "rules" ? [] : [[key, "{}"] as const]), ...pairsOf(item)];
    return item === null || item === "" ? [] : [[key, [item].flat().map(textOf).join("\n")] as const];
  });
}

/** The deals of a text that holds valid JSON. An array lists deals if its first item is a whole one. */
export function jsonIn(lines: readonly Excerpt[], isLayout: (text: string) => boolean): Found {
  const texts = lines.map(({ text }) => text);
  const start = texts.findIndex((text) => JSON_START.test(text));
  const end = texts.map((text) => /[}\]]\s*$/.test(text)).lastIndexOf(true) + 1;
  try {
    const value: unknown = JSON.parse(start < 0 ? "" : texts.slice(start, end).join("\n"));
    const isList = Array.isArray(value) && (isObject(value[0]) || isLayout(textOf(value[0] ?? "")));
    const entries = (isList ? value : [value]).map((item) => ({
      line: lines[start].line,
      pairs: pairsOf(item),
    }));
    return { entries, around: [...lines.slice(0, start), ...lines.slice(end)] };
  } catch {
    return { entries: [], around: lines };
  }
}
