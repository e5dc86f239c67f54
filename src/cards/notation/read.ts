// JSON, CSV, link or plain text → fields and lines of cards → a grid → a layout, or a refusal.

import { csvIn } from "./csv.ts";
import { MOST_LAYOUT_BYTES, severalLayouts, unknownKey } from "./error.ts";
import { type Field, FieldReader } from "./fields.ts";
import { readGrid } from "./grid.ts";
import { jsonIn } from "./json.ts";
import { countCards, isRow, type Line, scan } from "./lines.ts";
import { isLink, linkPairs, linksIn } from "./link.ts";
import type { Entry, Excerpt, Reading, Shape } from "./shape.ts";
import { CARDS_KEY, PART_KEY, RESERVE_WORDS } from "./spellings.ts";
import { splitLines } from "./tokens.ts";

/** Also the fence of a Markdown block, the line that tells Excel its separator, and a line drawn across the page. */
export const COMMENT =
  /#|\/\/|^\s*(?:```[a-z]*|"?sep=.)"?\s*$|^(?=.*(?:[-–—_=*]{3}|\|:?-+:?\|))[-–—_|:+=*\s]+$/;

/** The verdict that `solve` prints under its table. Its sentences, from there on, are no reason to refuse. */
const OUR_VERDICT = /^(?:Winnable|Unwinnable|Unknown|Needs a redeal) (?:with the suits|within|in \d|\(\d)/;

/** What a text holds of one deal, whatever its format was. */
export type Contents = Readonly<{ lines: readonly Line[]; fields: readonly Field[]; isLink?: boolean }>;

/** Reads the layouts of one game. `games` are all those that a text may name. */
export class LayoutReader {
  private readonly shape: Shape;
  private readonly games: readonly Shape[];
  private readonly fields: FieldReader;

  constructor(shape: Shape, games: readonly Shape[]) {
    [this.shape, this.games, this.fields] = [shape, games, new FieldReader(shape, games)];
  }

  /** The one layout of a whole text. Throws a `LayoutError`. */
  read(text: string): Reading {
    return this.readContents(this.fromText(splitLines(text)));
  }

  readContents({ lines, fields, isLink }: Contents): Reading {
    this.fields.checkGame(fields);
    const isTitle = (text: string) => this.fields.inText({ text, line: 0 }).length > 0;
    const { layout, suits: aces } = readGrid(this.shape, lines, isTitle);
    const ofAces = aces ? [{ name: "suits", text: aces, line: lines.find(isRow)!.line }] : [];
    const { suits, ...rules } = this.fields.optionsOf([...ofAces, ...fields]);
    const hasRules = isLink || Object.keys(rules).length > 0;
    return { layout, suits: suits ? String(suits) : null, ...(hasRules && { rules }) };
  }

  /** A format counts only where no cards lie outside it: above its own cards, a link is just a title. */
  fromText(lines: readonly Excerpt[]): Contents {
    for (const find of [jsonIn, csvIn, linksIn]) {
      const { entries, around } = find(lines, this.isLayout);
      const title = entries.length > 0 && this.fromPlain(around);
      if (!title || title.lines.some(isRow)) continue;
      if (entries.length > 1) throw severalLayouts();
      const contents = this.fromEntry(entries[0]);
      return { ...contents, fields: [...title.fields, ...contents.fields] };
    }
    return this.fromPlain(lines);
  }

  /** A comment may hold fields, but no cards. */
  fromPlain(sources: readonly Excerpt[]): Contents {
    const kept = sources.map(({ text, line }) => ({ text: text.split(COMMENT, 1)[0], line }));
    const verdict = sources.find(({ text }) => OUR_VERDICT.test(text))?.line ?? Infinity;
    const fields = sources.flatMap((source) => this.fields.inText(source));
    return {
      lines: scan(this.shape, kept),
      fields: fields.filter(({ name, line }) => name || line < verdict),
    };
  }

  /** The cards of an entry may be a link, but have no comments. */
  fromEntry({ line, pairs }: Entry): Contents {
    const link = pairs.find(([key, text]) => CARDS_KEY.test(key) && isLink(text));
    const linked = link ? linkPairs(this.shape, this.games, { text: link[1], line }) : [];
    const all = [...pairs.filter((pair) => pair !== link), ...linked];
    const labelled = this.partsOf({ line, pairs: all }).map(([key, text]) => `${key}:\n${text}`);
    const sources = splitLines(labelled.join("\n")).map(({ text }) => ({ text, line }));
    const fields = all.flatMap(([key, text]) => this.fields.inPair(key, { text, line }));
    return { lines: scan(this.shape, sources), fields, isLink: !!link };
  }

  /** Whether a text is a link or holds more than a row of cards. */
  readonly isLayout = (text: string): boolean => isLink(text) || this.count(text) > this.shape.width + 1;

  /** A value in a batch may be far longer than a layout, and scanning it whole takes much memory. */
  private count(text: string): number {
    return countCards(scan(this.shape, [{ text: text.slice(0, MOST_LAYOUT_BYTES), line: 1 }]));
  }

  /** The pairs that hold the cards: `cards` with any `reserve`, or else all those that hold several. */
  private partsOf({ line, pairs }: Entry): Entry["pairs"] {
    const own = pairs.filter(([key]) => CARDS_KEY.test(key));
    const reserve = pairs.filter(([key]) => RESERVE_WORDS.includes(key.toLowerCase()));
    if (own.length > 0) return [...own, ...reserve];
    const parts = pairs.filter(([, text]) => this.count(text) > 2);
    const unknown = parts.find(([key]) => !PART_KEY.test(key));
    if (unknown && parts.length > 1) throw unknownKey(unknown[0], line);
    return parts;
  }
}
