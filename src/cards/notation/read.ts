// bytes → JSON, CSV, link or plain text → fields and lines of cards → a grid → a layout, or a refusal.

import { csvEntry, csvHeader, csvRows, isDealRow, openQuote } from "./csv.ts";
import { MOST_LAYOUT_BYTES, severalLayouts, tooLarge } from "./error.ts";
import { type Field, FieldReader } from "./fields.ts";
import { readGrid } from "./grid.ts";
import { JSON_START, jsonEntries } from "./json.ts";
import { isRow, type Line, lineOf } from "./lines.ts";
import { linkEntry, linksIn } from "./link.ts";
import type { Entry, Excerpt, Reading, Shape } from "./shape.ts";
import { tokenize, tokenPattern } from "./tokens.ts";

export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** The zeros of UTF-16 that has no mark, a terminal's colours, and invisible signs that phones and editors add. */
// eslint-disable-next-line no-control-regex
const UNSEEN = /\0|\x1b\[[\d;]{0,20}m|\ufe0e|\ufe0f|\u20e3|\u00ad|\ufeff/g;

/** U+FFFD is what decoding makes of the curly quotes and hard spaces of an "ANSI" file. */
export const clean = (text: string): string =>
  text.replace(UNSEEN, "").replace(/[\p{Zs}\p{Cf}\ufffd]/gu, " ");

/** Also the fence of a Markdown block, and the line that tells Excel its separator. */
export const COMMENT = /#|\/\/|^\s*(?:```[a-z]*|"?sep=.)"?\s*$/;

/** What a text holds of one deal, whatever its format was. */
export interface Contents {
  readonly lines: readonly Line[];
  readonly fields: readonly Field[];
  readonly isLink?: boolean;
}

const withFields = (contents: Contents, fields: readonly Field[]): Contents => ({
  ...contents,
  fields: [...fields, ...contents.fields],
});

const countCards = (lines: readonly Line[]): number =>
  lines.filter(isRow).reduce((sum, { cards }) => sum + cards, 0);

/** Reads the layouts of one game. `games` are all those that a text may name. Nothing is guessed. */
export class LayoutReader {
  private readonly shape: Shape;
  private readonly games: readonly Shape[];
  private readonly fields: FieldReader;
  private readonly patterns: readonly RegExp[];

  constructor(shape: Shape, games: readonly Shape[]) {
    [this.shape, this.games, this.fields] = [shape, games, new FieldReader(shape, games)];
    this.patterns = [tokenPattern(shape.deck, "rank-first"), tokenPattern(shape.deck, "suit-first")];
  }

  /** The one layout of a whole text. Throws a `LayoutError`. */
  read(input: string): Reading {
    const text = input.length > MOST_LAYOUT_BYTES ? null : input.replace(UNSEEN, "");
    if (text === null || new TextEncoder().encode(text).length > MOST_LAYOUT_BYTES) throw tooLarge();
    const lines = clean(text)
      .split(LINE_END)
      .map((text, index) => ({ text, line: index + 1 }));
    const deals = this.fromJson(lines) ??
      this.fromCsv(lines) ?? [this.fromLink(lines) ?? this.fromPlain(lines)];
    if (deals.length > 1) throw severalLayouts();
    return this.readContents(deals[0]);
  }

  readContents({ lines, fields, isLink }: Contents): Reading {
    this.fields.checkGame(fields);
    const { layout, suits: aces } = readGrid(this.shape, lines);
    const ofAces = aces ? [{ name: "suits", text: aces, line: lines.find(isRow)!.line }] : [];
    const { suits, ...rules } = this.fields.optionsOf([...ofAces, ...fields]);
    return {
      layout,
      suits: suits ? String(suits) : null,
      ...((isLink || Object.keys(rules).length > 0) && { rules }),
    };
  }

  /** Whether a text is a link or holds more than a row of cards. */
  readonly isLayout = (text: string): boolean =>
    linksIn({ text, line: 1 }).length > 0 ||
    countCards(this.fromEntry({ text, line: 1, pairs: [] }).lines) > this.shape.width + 1;

  /** The cards of an entry may be a link, but have no comments. */
  fromEntry(entry: Entry): Contents {
    const lines = clean(entry.text)
      .split(LINE_END)
      .map((text) => ({ text, line: entry.line }));
    return withFields(this.fromLink(lines) ?? this.scan(lines), this.fields.inEntry(entry));
  }

  /** Beside the cards themselves, a link is only a title. */
  fromLink(lines: readonly Excerpt[]): Contents | null {
    const links = lines.flatMap(linksIn);
    if (links.length === 0) return null;
    if (new Set(links.map(({ text }) => text)).size > 1) throw severalLayouts();
    const around = this.fromPlain(
      lines.map(({ text, line }) => ({ text: text.replaceAll(links[0].text, ""), line })),
    );
    if (around.lines.some(isRow)) return null;
    return withFields(
      { ...this.fromEntry(linkEntry(this.shape, this.games, links[0])), isLink: true },
      around.fields,
    );
  }

  /** A comment may name a rule, but the games and cards that it speaks of are passed over. */
  fromPlain(lines: readonly Excerpt[]): Contents {
    const kept = lines.map(({ text, line }) => ({ text: text.split(COMMENT, 1)[0], line }));
    const inComments = lines.flatMap(({ text, line }, index) =>
      text === kept[index].text
        ? []
        : this.fields.inProse({ text: text.slice(kept[index].text.length), line }),
    );
    return withFields(
      this.scan(kept),
      inComments.filter(({ name }) => name !== "game"),
    );
  }

  private fromJson(lines: readonly Excerpt[]): Contents[] | null {
    const start = lines.findIndex(({ text }) => JSON_START.test(text));
    const end = lines.map(({ text }) => /[}\]]\s*$/.test(text)).lastIndexOf(true) + 1;
    const json = lines.slice(start, end).map(({ text }) => text);
    const entries = start >= 0 && jsonEntries(json.join("\n"), start + 1, this.isLayout);
    const around = entries && this.fromPlain([...lines.slice(0, start), ...lines.slice(end)]);
    if (!around || around.lines.some(isRow)) return null;
    return entries.map((entry) => withFields(this.fromEntry(entry), around.fields));
  }

  private fromCsv(lines: readonly Excerpt[]): Contents[] | null {
    const at = lines.findIndex(csvHeader);
    if (at < 0) return null;
    const header = csvHeader(lines[at])!;
    const rows = csvRows(lines.slice(at + 1), header.delimiter);
    if (!rows) throw openQuote(at + 1);
    const deals = rows.filter(isDealRow).map((row) => csvEntry(header, row));
    // "Carte, fila per fila" is a title, and under "fila,carte" the rows are those of one layout.
    if (!deals.some((deal) => this.fields.inEntry(deal).length > 0 || this.isLayout(deal.text))) return null;
    const others = rows
      .filter((row) => !isDealRow(row))
      .map(({ cells, line }) => ({ text: cells.join(" "), line }));
    const around = this.fromPlain([...lines.slice(0, at), ...others]);
    if (around.lines.some(isRow)) throw severalLayouts();
    return deals.map((deal) => withFields(this.fromEntry(deal), around.fields));
  }

  /** A text writes either the rank first or the suit, all the way through: that tells "C 2 D 5" from "2 D 5 C". */
  private scan(sources: readonly Excerpt[]): Contents {
    const { deck } = this.shape;
    const text = sources.map(({ text }) => text.replaceAll("\n", " ")).join("\n");
    const scanWith = (pattern: RegExp) => {
      const tokens = tokenize(deck, pattern, text);
      return sources.map((source, index) => lineOf(source, tokens[index], text, this.fields));
    };
    const usual = scanWith(this.patterns[0]);
    const turned = countCards(usual) < deck.suits.length * deck.ranks ? scanWith(this.patterns[1]) : [];
    const lines = countCards(turned) > countCards(usual) ? turned : usual;
    return { lines, fields: lines.flatMap(({ fields }) => fields) };
  }
}
