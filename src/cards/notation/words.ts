import { AND_WORDS } from "./spellings.ts";

/** What may stand for a gap, if the count of cards calls for one, or may end a row. */
export type Mark = "dash" | "blank" | "empty-field" | "break";

/** A number, a run of letters or one symbol, in lower case, with the marks that come before it. */
export interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly marks: readonly Mark[];
}

export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** The zeros of UTF-16 that has no mark, a terminal's colours, and what phones add to choose a symbol's look. */
// eslint-disable-next-line no-control-regex
const UNSEEN = /\0|\x1b\[[\d;]{0,20}m|\ufe0e|\ufe0f|\u20e3|\u00ad/g;

/** U+FFFD is what decoding makes of the curly quotes and hard spaces of an "ANSI" file. */
export const clean = (text: string): string => text.replace(UNSEEN, "").replace(/\ufffd/g, " ");

/** Besides comments: the fence of a Markdown block, and the line that tells Excel its separator. */
const COMMENT = /#|\/\/|^\s*(?:```[a-z]*|"?sep=.)"?\s*$/;

export const withoutComment = (line: string): string => line.split(COMMENT, 1)[0];

export const withoutCommentMarks = (line: string): string => line.split(COMMENT).join(" ");

const MARKS: [Mark, RegExp][] = [
  ["blank", /[-–—−]{2,}|_+|·|""|''|null\b|None\b/],
  ["dash", /[-–—−]/],
  ["empty-field", /, *(?=,)|; *(?=;)|\t *(?=\t)|\| *(?=\|)/],
  ["break", /[/\]]/],
];
export const TIME = /\d\d?(?::\d\d){1,2}(?![^\s\],])/;
const SYMBOL = /[^\s\p{Cc}\p{Cf},;."'“”„‘’«»[(){}<>|*~`+=•…→\u2500-\u257f]/u;
const PIECE = new RegExp(
  [...MARKS.map(([, { source }]) => `(${source})`), TIME.source, "\\d+", "\\p{L}+", SYMBOL.source].join("|"),
  "gu",
);

/** The words of a line, and last an empty one that holds the marks at its end. */
export function wordsOf(line: string): Word[] {
  const words: Word[] = [];
  let marks: Mark[] = [];
  for (const match of line.matchAll(PIECE)) {
    const mark = MARKS.find((_, index) => match[index + 1]);
    const text = match[0].toLowerCase();
    if (mark) marks.push(mark[0]);
    else if (!AND_WORDS.includes(text)) {
      words.push({ text, start: match.index, end: match.index + match[0].length, marks });
      marks = [];
    }
  }
  return [...words, { text: "", start: line.length, end: line.length, marks }];
}
