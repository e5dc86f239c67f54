import type { Field, FieldReader } from "./fields.ts";
import type { Excerpt } from "./shape.ts";
import { ORDINAL_ENDINGS, ORDINALS, RESERVE_WORDS, ROW_WORDS } from "./spellings.ts";
import { TIME, type Token } from "./tokens.ts";

/** What a label says of the cards after it: that they are a numbered row, or the reserve. */
export type Part = number | "reserve";

/** The words between two cards. An `index` is a number that opens a line, and a `title` names a game or a rule. */
interface Phrase {
  readonly kind: "label" | "index" | "title" | "junk";
  readonly text: string;
  readonly part?: Part;
  readonly card?: undefined;
}

export type Item = Token | Phrase;

export interface Line extends Excerpt {
  readonly items: readonly Item[];
  readonly fields: readonly Field[];
  readonly cards: number;
  /** Whether most of it spells no card, as in a title, a header or a remark. */
  readonly isProse: boolean;
}

const PART_WORDS = [...ROW_WORDS, ...RESERVE_WORDS];
const LABEL_WORDS = [...PART_WORDS, ...ORDINALS, ...ORDINAL_ENDINGS];
const MOST_PART_WORDS = 4;

const isNumber = (word: string): boolean => /^\d+$/.test(word);

function partOf(words: readonly string[]): Part | undefined {
  const has = (known: readonly string[]) => words.some((word) => known.includes(word));
  if (words.length > MOST_PART_WORDS) return undefined;
  if (!has(ROW_WORDS)) return has(RESERVE_WORDS) ? "reserve" : undefined;
  const ordinal = ORDINALS.findIndex((word) => words.includes(word));
  return ordinal >= 0 ? (ordinal % 4) + 1 : Number(words.find(isNumber)) || undefined;
}

/** Words are a label where a colon or a time ends them, as in a chat's prefix, or where they only name a part. */
function phraseOf(words: readonly string[], opensCards: boolean, isTitle: boolean): Omit<Phrase, "text"> {
  const last = words[words.length - 1];
  const name = last === ":" ? words.slice(0, -1) : words;
  const own = name.slice(name.map((word) => word.includes(":")).lastIndexOf(true) + 1);
  const isPart =
    own.some((word) => PART_WORDS.includes(word)) &&
    own.every((word) => isNumber(word) || LABEL_WORDS.includes(word));
  if (last === ":" || TIME.test(last) || isPart) return { kind: "label", part: partOf(own) };
  if (isTitle) return { kind: "title", part: partOf(own) };
  return { kind: opensCards && own.length === 1 && isNumber(last) ? "index" : "junk" };
}

/** A spreadsheet's "A;B;C;D" would otherwise spell an ace and a knight. */
function isColumnLetters(text: string): boolean {
  const letters = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return letters.length > 2 && letters.every((letter, index) => letter === (index + 10).toString(36));
}

/** Joins the words of a line into phrases. `whole` is the text that the tokens' offsets count in. */
export function lineOf(source: Excerpt, tokens: readonly Token[], whole: string, reader: FieldReader): Line {
  const { line } = source;
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.card) runs.push([token], []);
    else runs[runs.length - 1].push(token);
  }
  const cards = isColumnLetters(source.text) ? 0 : (runs.length - 1) / 2;
  const fields: Field[][] = [];
  let looseWords = 0;
  const items = runs.flatMap((run, index): Item[] => {
    const words = run.filter(({ kind }) => kind === "word");
    if (words.length === 0) return run;
    const [first, last] = [words[0], words[words.length - 1]];
    const text = whole.slice(first.start, last.start + last.text.length);
    const named = reader.inProse({ text, line });
    const lowered = words.map(({ text }) => text.toLowerCase());
    const phrase = phraseOf(lowered, index === 0 && cards > 0, named.length > 0);
    fields.push(named);
    if (phrase.kind === "title" || phrase.kind === "junk") looseWords += words.length;
    // Marks among the words, before the first card's label or on a line with no card are only punctuation.
    const before = index > 0 ? run.slice(0, run.indexOf(first)) : [];
    return [...before, { ...phrase, text }, ...(cards > 0 ? run.slice(run.indexOf(last) + 1) : [])];
  });
  const isProse = looseWords > cards || (cards === 0 && runs.length > 1);
  return {
    ...source,
    items,
    fields: isProse || cards === 0 ? reader.inProse(source) : fields.flat(),
    cards,
    isProse,
  };
}

export const isRow = ({ cards, isProse }: Line): boolean => cards > 0 && !isProse;

export const isBlank = ({ items }: Line): boolean =>
  items.every(({ kind, text }) => kind === "separator" || text === "");

/** A line drawn across the page, or under the header in Markdown. */
const isDivider = ({ text }: Line): boolean =>
  /^[-–—_|:+=*\s]+$/.test(text) && /[-–—_=*]{3}|\|:?-+:?\|/.test(text);

/** The lines that hold the cards, without the titles above them and the remarks below; and the nearest title. */
export function bodyOf(all: readonly Line[]): { body: Line[]; title?: Line } {
  const lines = all.filter((line) => !isDivider(line));
  const rows = lines.map(isRow);
  const [first, last] = [rows.indexOf(true), rows.lastIndexOf(true)];
  const start = lines.map(({ isProse }, index) => isProse && index < first).lastIndexOf(true) + 1;
  // A remark follows a blank line, or is a sentence. Other words under the cards may be a mistyped card.
  const opensRemark = ({ isProse, text }: Line, index: number) =>
    isProse && /\p{L}{3}/u.test(text) && (isBlank(lines[index - 1]) || /[.!?]\s*$/.test(text));
  const end = lines.findIndex((line, index) => last >= 0 && index > last && opensRemark(line, index));
  const isTitle = ({ isProse, fields }: Line) => isProse && fields.length > 0;
  const body = lines
    .slice(start, end < 0 ? undefined : end)
    .filter((line) => !isBlank(line) && !isTitle(line));
  return { body, title: lines[start - 1] };
}
