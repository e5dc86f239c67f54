import type { Excerpt, Shape } from "./shape.ts";
import { ORDINALS, RESERVE_WORDS, ROW_WORDS } from "./spellings.ts";
import { type Part, PATTERNS, TIME, type Token, tokenize } from "./tokens.ts";

export interface Line extends Excerpt {
  readonly items: readonly Token[];
  readonly cards: number;
  /** Whether most of it spells no card, as in a title, a header or a remark. */
  readonly isProse: boolean;
}

const PART_WORDS = [...ROW_WORDS, ...RESERVE_WORDS];

const isNumber = (word: string): boolean => /^\d+$/.test(word);

function partOf(words: readonly string[]): Part | undefined {
  const has = (known: readonly string[]) => words.some((word) => known.includes(word));
  if (!has(ROW_WORDS)) return has(RESERVE_WORDS) ? "reserve" : undefined;
  const ordinal = ORDINALS.findIndex((word) => words.includes(word));
  return ordinal >= 0 ? (ordinal % 4) + 1 : Number(words.find(isNumber)) || undefined;
}

/** Words are a label where a colon or a time ends them, as in a chat's prefix, or where they name a part: "1ª fila". */
function phraseOf(text: string, tokens: readonly Token[], opensCards: boolean): Token {
  const { start } = tokens[0];
  const words = tokens.map(({ text }) => text.toLowerCase());
  const last = words[words.length - 1];
  const name = last === ":" ? words.slice(0, -1) : words;
  const own = name.slice(name.map((word) => word.includes(":")).lastIndexOf(true) + 1);
  const isPart = own.length <= 3 && own.some((word) => PART_WORDS.includes(word));
  if (last === ":" || TIME.test(last) || isPart) return { kind: "label", text, start, part: partOf(own) };
  return { kind: opensCards && own.length === 1 && isNumber(last) ? "index" : "junk", text, start };
}

/** A spreadsheet's "A;B;C;D" would otherwise spell an ace and a knight. */
const COLUMN_LETTERS = /^\W*a\W+b\W+c(?:\W+[d-z])*\W*$/i;

/** Joins the words of a line into phrases. `whole` is the text that the tokens' offsets count in. */
function lineOf(source: Excerpt, tokens: readonly Token[], whole: string): Line {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.card) runs.push([token], []);
    else runs[runs.length - 1].push(token);
  }
  const cards = COLUMN_LETTERS.test(source.text) ? 0 : (runs.length - 1) / 2;
  let looseWords = 0;
  const items = runs.flatMap((run, index): Token[] => {
    const words = run.filter(({ kind }) => kind === "word");
    if (words.length === 0) return run;
    const [first, last] = [words[0], words[words.length - 1]];
    const text = whole.slice(first.start, last.start + last.text.length);
    const phrase = phraseOf(text, words, index === 0 && cards > 0);
    if (phrase.kind === "junk") looseWords += words.length;
    // Marks among the words, before the first card's label or on a line with no card are only punctuation.
    const before = index > 0 ? run.slice(0, run.indexOf(first)) : [];
    return [...before, phrase, ...(cards > 0 ? run.slice(run.indexOf(last) + 1) : [])];
  });
  return { ...source, items, cards, isProse: looseWords > cards || (cards === 0 && runs.length > 1) };
}

export const isRow = ({ cards, isProse }: Line): boolean => cards > 0 && !isProse;

export const countCards = (lines: readonly Line[]): number =>
  lines.filter(isRow).reduce((sum, { cards }) => sum + cards, 0);

/** A text writes either the rank first or the suit, all the way through: that tells "C 2 D 5" from "2 D 5 C". */
export function scan({ deck }: Shape, sources: readonly Excerpt[]): Line[] {
  const text = sources.map(({ text }) => text.replaceAll("\n", " ")).join("\n");
  const scanWith = (pattern: RegExp) => {
    const tokens = tokenize(deck, pattern, text);
    return sources.map((source, index) => lineOf(source, tokens[index], text));
  };
  const usual = scanWith(PATTERNS[deck.name][0]);
  const turned = countCards(usual) < deck.suits.length * deck.ranks ? scanWith(PATTERNS[deck.name][1]) : [];
  return countCards(turned) > countCards(usual) ? turned : usual;
}

export const isBlank = ({ items }: Line): boolean =>
  items.every(({ kind, text }) => kind === "separator" || text === "");

/** The lines that hold the cards, without the titles above them and the remarks below; and the nearest title. */
export type Body = Readonly<{ body: Line[]; title?: Line }>;

export function bodyOf(lines: readonly Line[]): Body {
  const rows = lines.map(isRow);
  const [first, last] = [rows.indexOf(true), rows.lastIndexOf(true)];
  const start = lines.map(({ isProse }, index) => isProse && index < first).lastIndexOf(true) + 1;
  // Fewer letters under the cards are more likely a mistyped card than a remark.
  const isRemark = ({ isProse, text }: Line) => isProse && /\p{L}{3}/u.test(text);
  const end = lines.findIndex((line, index) => last >= 0 && index > last && isRemark(line));
  const body = lines.slice(start, end < 0 ? undefined : end).filter((line) => !isBlank(line));
  return { body, title: lines[start - 1] };
}
