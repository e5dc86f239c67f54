import { GameError } from "../error.ts";
import { readSuits } from "../suits.ts";
import { bodyOf, faultOf, isBlank, junkOf } from "./body.ts";
import {
  type Contents,
  type Fields,
  looseFields,
  findLink,
  openJson,
  openLink,
  openRow,
  textOf,
} from "./envelope.ts";
import { LayoutError, MOST_LAYOUT_BYTES, tooLarge } from "./error.ts";
import { type Excerpt, type Line, scan } from "./scan.ts";
import { type LayoutWarning, nameOf, type Reading, type Shape } from "./shape.ts";
import { tableOf } from "./table.ts";
import { clean, LINE_END, withoutCommentMarks } from "./words.ts";

export type { LayoutWarning, Reading, Shape };
export { MOST_LAYOUT_BYTES, tooLarge };

function readLines(shape: Shape, lines: readonly Line[], named: readonly string[]): Reading {
  const game = named.includes(shape.id) ? undefined : named[0];
  const warning = game
    ? ({
        code: "other-game",
        message: `The text names ${nameOf(game)}, not ${nameOf(shape.id)}.`,
        game,
      } as const)
    : null;
  const body = bodyOf(lines);
  const reading = junkOf(body).length === 0 && tableOf(shape, body.tokens);
  if (reading) return warning ? { ...reading, warning } : reading;
  const gaps = body.tokens.filter(({ kind }) => kind === "dash" || kind === "blank").length;
  throw faultOf(shape.deck, body, shape.hasGaps ? gaps : 0, warning);
}

/** Adds the suits and the rules that the fields name. Throws a `GameError`. */
function withFields({ deck, optionReaders = {} }: Shape, reading: Reading, fields: Fields): Reading {
  const suits = [fields.suits ?? []].flat().map(textOf).join("");
  const rules = Object.entries(optionReaders)
    .filter(([name]) => name !== "suits" && (fields[name] ?? "") !== "")
    .map(([name, read]) => [name, read(textOf(fields[name]))]);
  return {
    ...reading,
    suits: reading.suits ?? (suits ? readSuits(deck, suits) : null),
    ...(rules.length > 0 && { rules: Object.fromEntries(rules) }),
  };
}

function readPlain(shape: Shape, lines: readonly Line[]): Reading {
  const named = lines.flatMap(({ games }) => games);
  const texts = lines.map(({ text }) => text);
  const reading = readLines(shape, lines, named);
  try {
    return withFields(shape, reading, looseFields(shape, texts));
  } catch {
    // A title is prose, so words in it that name no rule are no fault.
    return reading;
  }
}

function readContents(shape: Shape, contents: Contents, games: readonly Shape[], line: number): Reading {
  const { cards, fields, isLink } = contents;
  const sources = clean(cards)
    .split(LINE_END)
    .map((text) => ({ text: `/${text && ` ${text}`}`, line }));
  const game = textOf(fields.game ?? "");
  const named = games.map(({ id }) => id).filter((id) => id === game.toLowerCase());
  const reading = readLines(shape, scan(shape, games, sources), named);
  return withFields(shape, isLink ? { ...reading, rules: {} } : reading, fields);
}

/** Where the text is a part of a longer file. */
export interface Context {
  /** The number of its first line. */
  readonly line?: number;
  /** The line that names the file's columns. */
  readonly header?: string;
}

/** The JSON object, row of CSV or link that holds the cards, if one does, and the way to open it. */
function findEnvelope(
  shape: Shape,
  games: readonly Shape[],
  lines: readonly Line[],
  sources: readonly Excerpt[],
  header = "",
) {
  const texts = sources.map(({ text }) => text);
  const sourceOf = (part: string) => sources.find(({ text }) => text.includes(part))!;
  const json = openJson(texts.join("\n"));
  if (json) return { source: sourceOf("{"), open: () => json };
  const filled = sources.filter((_, index) => !isBlank(lines[index]));
  const rows = lines.filter(({ cards }) => cards > 0);
  const link = findLink(texts);
  // A cell such as "#N/A" or a web address makes the cards after it look like a comment.
  const holders = rows.length > 0 || link ? rows : filled.slice(-1);
  const at = holders.length === 1 ? filled.findIndex(({ line }) => line === holders[0].line) : -1;
  const row = at >= 0 && openRow(filled[at - 1]?.text ?? header, filled[at].text);
  if (row) return { source: filled[at], open: () => row };
  // Beside the cards themselves, a link is only a title.
  if (!link || rows.some(({ isProse, text }) => !isProse && !findLink([text]))) return null;
  return { source: sourceOf(link), open: () => openLink(link, shape, games) };
}

/**
 * Reads a whole deck as people type or save it, or throws a `LayoutError`. Nothing is guessed.
 * `games` are those that the text may name.
 */
export function readTable(
  shape: Shape,
  input: string,
  games: readonly Shape[],
  { line, header }: Context = {},
): Reading {
  const text = input.length > MOST_LAYOUT_BYTES ? null : clean(input);
  if (text === null || new TextEncoder().encode(text).length > MOST_LAYOUT_BYTES) throw tooLarge(line);
  const texts = text.split(LINE_END);
  const sources = texts.map((text, index) => ({ text, line: (line ?? 1) + index }));
  const lines = scan(shape, games, sources);
  const envelope = findEnvelope(shape, games, lines, sources, header && clean(header));
  if (!envelope) return readPlain(shape, lines);
  const { source, open } = envelope;
  try {
    return readContents(shape, open(), games, source.line);
  } catch (error) {
    if (error instanceof LayoutError || !(error instanceof GameError)) throw error;
    throw new LayoutError("unreadable", `Line ${source.line}: ${error.message}`, {
      ...source,
      reason: error.code,
    });
  }
}

/**
 * What one line of a batch is, before it is read. A header is words that hold no layout, good or bad. A comment
 * counts as blank unless it hides a row of cards or more, since its "#" may have been meant for a number.
 */
export function kindOfLine(shape: Shape, input: string): "blank" | "comment" | "header" | "layout" {
  const text = clean(input);
  if (text.trimStart().startsWith("{") || findLink([text])) return "layout";
  const scanned = (text: string): Line => scan(shape, [], [{ text, line: 1 }])[0];
  const line = scanned(text);
  if (line.cards > 0) return "layout";
  const hidesRow = scanned(withoutCommentMarks(text)).cards >= shape.width;
  if (isBlank(line)) return hidesRow ? "comment" : "blank";
  return hidesRow ? "layout" : "header";
}

/** The number in "123", "n. 123", "N° 123" and the like, in range or not. Null for any other text. */
export function readDealText(text: string): number | null {
  const name = /^(?:deal|game|partita|smazzata)?\s*(?:numero|number|num|n[or]?|№|#)?[\s.:°º]*/i;
  const figures = text.trim().replace(name, "").replace(/\.$/, "");
  return /^(?:\d+|\d{1,3}(?:[.,'\s]\d{3})+)$/.test(figures) ? Number(figures.replace(/\D/g, "")) : null;
}
