import { GameError } from "../error.ts";
import { readSuits } from "../suits.ts";
import { bodyOf, faultOf, isBlank, junkOf } from "./body.ts";
import { type Contents, findLink, openJson, openLink } from "./envelope.ts";
import { LayoutError, MOST_LAYOUT_BYTES, tooLarge } from "./error.ts";
import { type Line, scan } from "./scan.ts";
import { type LayoutWarning, nameOf, type Reading, type Shape } from "./shape.ts";
import { tableOf } from "./table.ts";
import { clean, LINE_END } from "./words.ts";

export type { LayoutWarning, Reading, Shape };
export { MOST_LAYOUT_BYTES, tooLarge };

function readLines(shape: Shape, lines: readonly Line[], named: readonly string[]): Reading {
  const game = named.includes(shape.id) ? undefined : named[0];
  const message = game && `The text names ${nameOf(game)}, not ${nameOf(shape.id)}.`;
  const body = bodyOf(lines);
  const reading = junkOf(body).length === 0 && tableOf(shape, body.tokens);
  if (reading)
    return game && message ? { ...reading, warning: { code: "other-game", message, game } } : reading;
  const gaps = body.tokens.filter(({ kind }) => kind === "dash" || kind === "blank").length;
  throw faultOf(shape.deck, body, shape.hasGaps ? gaps : 0, message);
}

function readContents(shape: Shape, { cards, game, suits }: Contents, games: readonly Shape[], line: number) {
  const sources = clean(cards)
    .split(LINE_END)
    .map((text) => ({ text: `/${text && ` ${text}`}`, line }));
  const named = games.map(({ id }) => id).filter((id) => id === game?.toLowerCase());
  const reading = readLines(shape, scan(shape, games, sources), named);
  return suits && !reading.suits ? { ...reading, suits: readSuits(shape.deck, suits) } : reading;
}

/**
 * Reads a whole deck as people type or save it, or throws a `LayoutError`. Nothing is guessed.
 * `games` are those that the text may name. `firstLine` is the number of its first line, in a longer file.
 */
export function readTable(shape: Shape, input: string, games: readonly Shape[], firstLine?: number): Reading {
  const text = input.length > MOST_LAYOUT_BYTES ? null : clean(input);
  if (text === null || new TextEncoder().encode(text).length > MOST_LAYOUT_BYTES) throw tooLarge(firstLine);
  const texts = text.split(LINE_END);
  const sources = texts.map((text, index) => ({ text, line: (firstLine ?? 1) + index }));
  const lines = scan(shape, games, sources);
  const json = openJson(text);
  const link = findLink(texts);
  // Beside the cards themselves, a link is only a title.
  const hasRows = lines.some(({ cards, isProse, text }) => cards > 0 && !isProse && !findLink([text]));
  const found = json ? "{" : !hasRows && link;
  const source = found && sources.find(({ text }) => text.includes(found));
  const named = lines.flatMap(({ games }) => games);
  if (!source) return readLines(shape, lines, named);
  try {
    return readContents(shape, json ?? openLink(found, shape, games), games, source.line);
  } catch (error) {
    if (error instanceof LayoutError || !(error instanceof GameError)) throw error;
    throw new LayoutError("unreadable", `Line ${source.line}: ${error.message}`, source);
  }
}

/** What one line of a batch is, before it is read. A header is words that hold no layout, good or bad. */
export function kindOfLine(shape: Shape, input: string): "blank" | "header" | "layout" {
  const text = clean(input);
  if (text.trimStart().startsWith("{") || findLink([text])) return "layout";
  const [line] = scan(shape, [], [{ text, line: 1 }]);
  if (isBlank(line)) return "blank";
  return line.cards === 0 ? "header" : "layout";
}

/** The number in "123", "n. 123", "N° 123" and the like, in range or not. Null for any other text. */
export function readDealText(text: string): number | null {
  const name = /^(?:deal|game|partita|smazzata)?\s*(?:numero|number|num|n[or]?|№|#)?[\s.:°º]*/i;
  const figures = text.trim().replace(name, "").replace(/\.$/, "");
  return /^(?:\d+|\d{1,3}(?:[.,'\s]\d{3})+)$/.test(figures) ? Number(figures.replace(/\D/g, "")) : null;
}
