import { type Card, cardOf, type Deck } from "../card.ts";
import { MOST_LAYOUT_BYTES, tooLarge } from "./error.ts";
import type { Excerpt } from "./shape.ts";
import { AND_WORDS, anyOf, GAP_WORDS, type Spellings, SPELLINGS } from "./spellings.ts";

/** What a label says of the cards after it: that they are a numbered row, or the reserve. */
export type Part = number | "reserve";

/**
 * A `mark` may stand for a gap, and a `separator` never does. An empty cell is a mark with no text.
 * The words between two cards are later joined: into a `label`, an `index` that numbers its line, or `junk`.
 */
export interface Token {
  readonly kind: "card" | "word" | "mark" | "separator" | "label" | "index" | "junk";
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly start: number;
  readonly card?: Card;
  readonly part?: Part;
}

export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
/** The zeros of UTF-16 that has no mark, a terminal's colours, and invisible signs that phones and editors add. */
// eslint-disable-next-line no-control-regex
const UNSEEN = /\0|\x1b\[[\d;]{0,20}m|\ufe0e|\ufe0f|\u20e3|\u00ad|\ufeff/g;
export const TIME = /\d\d?(?::\d\d){1,2}(?![^\s\],])/;
const WORD = `${TIME.source}|0?\\p{L}+|\\p{N}+|[:°]`;
const CELL_ENDS = ",;|\t";
/** Dashes, empty brackets or quotes, or a run of any other symbol but quotes, brackets, bullets and frames. */
const MARK = /[-–—−]+|\[ *\]|\( *\)|""|''|(?<sign>[^\s\p{C}\p{M}"'`“”„‘’«»[(){}<>•→\u2500-\u257f])\k<sign>*/u;

/** U+FFFD is what decoding makes of the curly quotes and hard spaces of an "ANSI" file. */
export const clean = (text: string): string =>
  text.replace(UNSEEN, "").replace(/[\p{Zs}\p{Cf}\ufffd]/gu, " ");

export function splitLines(text: string): Excerpt[] {
  const bytes = new TextEncoder().encode(text.slice(0, MOST_LAYOUT_BYTES + 1));
  if (bytes.length > MOST_LAYOUT_BYTES) throw tooLarge();
  const lines = clean(text).split(LINE_END);
  return lines.map((text, index) => ({ text, line: index + 1 }));
}

/** One of the spellings, where it is not just the start of a longer word or number. */
const whole = (words: Iterable<string>): string =>
  anyOf([...words].map((word) => word.replace(/[a-z]$/, "$&(?![a-zà-ù])").replace(/\d$/, "$&(?!\\d)")));

/** Its cards are "6c", "6, c", "sei di coppe" and "settebello"; or, suit first, "c6" and "coppe 6". */
function patternOf({ ranks, suits }: Spellings, order: "rank-first" | "suit-first"): RegExp {
  // A half that stands apart may touch nothing after it, or the header "c1,c2" would hold the card "1,c".
  const apart = `[ \\t,;."'|-]+(?=(?:[a-z]+|\\d+)(?![a-z\\d\\p{So}])|\\p{So})`;
  const between = `(?:\\s*(?:di|of)\\s+| *d['’ ] *(?=or)|${apart}|)`;
  const card =
    order === "rank-first"
      ? `(?<rank>${anyOf(ranks.keys())})${between}(?<suit>${whole(suits.keys())})`
      : `(?<suit>${anyOf(suits.keys())})${between}(?<rank>${whole(ranks.keys())})`;
  // A star or a full stop that touches a card or a word is no gap, nor is a full stop after its bracket or quote.
  const spelt = `\\*?(?:(?<card>${card})|(?<word>${WORD}))(?:\\*|[\\])"'”’»]?\\.)?`;
  return new RegExp(`${spelt}|(?<separator>[${CELL_ENDS}/\\]])|${MARK.source}|\\n`, "gu");
}

/** By deck: rank first, then suit first. */
export const PATTERNS: Record<Deck["name"], readonly RegExp[]> = {
  neapolitan: [patternOf(SPELLINGS.neapolitan, "rank-first"), patternOf(SPELLINGS.neapolitan, "suit-first")],
  french: [patternOf(SPELLINGS.french, "rank-first"), patternOf(SPELLINGS.french, "suit-first")],
};

function tokenOf(deck: Deck, text: string, { 0: match, groups, index }: RegExpExecArray): Token {
  const { card: spelt, rank, suit, word, separator } = groups!;
  const { ranks, suits } = SPELLINGS[deck.name];
  const card = rank ? cardOf(ranks.get(rank)!, suits.get(suit)!) : undefined;
  const kind = card ? "card" : separator ? "separator" : word && !GAP_WORDS.includes(word) ? "word" : "mark";
  const own = spelt ?? word ?? match;
  const start = index + match.indexOf(own);
  return { kind, text: text.slice(start, start + own.length), card, start };
}

/** The tokens of each line. A card in words may wrap, and belongs to the line where it starts. */
export function tokenize(deck: Deck, pattern: RegExp, text: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const match of text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()).matchAll(pattern)) {
    const [{ 0: found, index: start }, tokens] = [match, lines[lines.length - 1]];
    const isCellEnd = CELL_ENDS.includes(found);
    const addEmptyCell = () => tokens.push({ kind: "mark", text: "", start });
    if (isCellEnd && (tokens[tokens.length - 1]?.text ?? found) === found) addEmptyCell();
    if (found !== "\n" && !AND_WORDS.includes(found)) tokens.push(tokenOf(deck, text, match));
    if (isCellEnd && /^ *(?:\n|$)/.test(text.slice(start + 1))) addEmptyCell();
    for (const character of found) if (character === "\n") lines.push([]);
  }
  return lines;
}
