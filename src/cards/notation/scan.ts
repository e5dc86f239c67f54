import { type Card, cardOf } from "../card.ts";
import type { Shape } from "./shape.ts";
import {
  OF_WORDS,
  ORDINAL_ENDINGS,
  ORDINALS,
  RESERVE_WORDS,
  ROW_WORDS,
  type Spellings,
  SPELLINGS,
} from "./spellings.ts";
import { type Mark, TIME, withoutComment, type Word, wordsOf } from "./words.ts";

export interface Excerpt {
  readonly text: string;
  readonly line: number;
}

/** What the cards that follow are: a numbered row, the reserve, or (null) nothing in particular. */
export type Part = number | "reserve" | null;

export type Token = Excerpt &
  (
    | { readonly kind: "card"; readonly card: Card }
    | { readonly kind: "label"; readonly part: Part }
    /** A bare number that opens a line: its index, or a card that lacks its suit. */
    | { readonly kind: "index" }
    | { readonly kind: "junk"; readonly words: number }
    | { readonly kind: Mark }
  );

export interface Line extends Excerpt {
  readonly tokens: readonly Token[];
  readonly cards: number;
  /** Whether most of it spells no card, as in a title, a header or a remark. */
  readonly isProse: boolean;
  /** The ids of the games that it names. */
  readonly games: readonly string[];
}

type Found = [card: Card, words: number] | null;
type Order = (spellings: Spellings, words: readonly Word[], at: number) => Found;

function spell({ ranks, suits }: Spellings, rankWord = "", suitWord = "", words: number): Found {
  const rank = ranks.get(rankWord);
  const suit = suits.get(suitWord);
  return rank && suit ? [cardOf(rank, suit), words] : null;
}

const isNumber = (word: string): boolean => /^\d/.test(word);

/** Whether a word touches the number after it and not the word before, as the second "c" of "c1,c2". */
const leansOnward = (words: readonly Word[], at: number): boolean =>
  words[at - 1].end < words[at].start &&
  words[at].end === words[at + 1]?.start &&
  isNumber(words[at + 1].text);

/** "6 di coppe", "6C", "KH" or "settebello". */
const rankFirst: Order = (spellings, words, at) => {
  const { text } = words[at];
  const next = words[at + 1].text;
  const named = spellings.cards.get(text);
  return (
    (OF_WORDS.includes(next) && (next.length > 1 || words[at + 2].text.length > 2)
      ? spell(spellings, text, words[at + 2].text, 3)
      : null) ??
    (leansOnward(words, at + 1) ? null : spell(spellings, text, next, 2)) ??
    spell(spellings, text.slice(0, -1), text.slice(-1), 1) ??
    (named ? [named, 1] : null)
  );
};

/** "C6", "coppe 6" or "HK". */
const suitFirst: Order = (spellings, words, at) => {
  const { text } = words[at];
  return spell(spellings, words[at + 1].text, text, 2) ?? spell(spellings, text.slice(1), text[0], 1);
};

const LONGEST_PART_NAME = 4;

function partOf(words: readonly string[]): Part {
  if (words.length > LONGEST_PART_NAME) return null;
  if (!words.some((word) => ROW_WORDS.includes(word))) {
    return words.some((word) => RESERVE_WORDS.includes(word)) ? "reserve" : null;
  }
  const ordinal = ORDINALS.findIndex((word) => words.includes(word));
  return ordinal >= 0 ? (ordinal % 4) + 1 : Number(words.find(isNumber)) || null;
}

/** Words that spell no card are a label where a colon ends them, or where they name a part or a game. */
function tokenOf(run: readonly Word[], opensCards: boolean, ids: readonly string[], excerpt: Excerpt): Token {
  const words = run.map(({ text }) => text);
  const hasColon = words[words.length - 1] === ":";
  if (hasColon) words.pop();
  // What comes before an earlier colon, or a time, is a chat's prefix.
  const start = words.map((word) => word.includes(":")).lastIndexOf(true) + 1;
  const own = words.slice(start);
  const names = [...ROW_WORDS, ...RESERVE_WORDS, ...ids];
  const isKnown = (word: string) =>
    isNumber(word) || names.includes(word) || ORDINALS.includes(word) || ORDINAL_ENDINGS.includes(word);
  const isNamed = own.some((word) => names.includes(word)) && own.every(isKnown);
  const isPrefix = start > 0 && own.length === 0 && TIME.test(words[start - 1]);
  if (hasColon || isNamed || isPrefix) return { ...excerpt, kind: "label", part: partOf(own) };
  if (opensCards && own.length === 1 && isNumber(own[0])) return { ...excerpt, kind: "index" };
  return { ...excerpt, kind: "junk", words: run.length };
}

/** A spreadsheet's "A;B;C;D" would otherwise spell an ace and a knight. */
function isColumnLetters(text: string): boolean {
  const letters = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return letters.length > 2 && letters.every((letter, index) => letter === (index + 10).toString(36));
}

function scanLine(spellings: Spellings, order: Order, ids: readonly string[], source: Excerpt): Line {
  const { line } = source;
  const text = withoutComment(source.text);
  const words = wordsOf(text);
  const isHeader = isColumnLetters(text);
  const excerptOf = (from: number, to: number) => ({
    text: text.slice(words[from].start, words[to - 1].end),
    line,
  });
  const tokens: Token[] = [];
  let cards = 0;
  let junk = 0;
  // Where the words that have spelt no card so far begin.
  let from = 0;
  for (let at = 0; at < words.length; at++) {
    const isEnd = at === words.length - 1;
    const found = isEnd || isHeader ? null : order(spellings, words, at);
    if (!found && !isEnd) continue;
    const addMarks = ({ marks }: Word) => marks.forEach((kind) => tokens.push({ kind, text: "", line }));
    if (from < at) {
      if (cards > 0) addMarks(words[from]);
      const token = tokenOf(words.slice(from, at), cards === 0 && !isEnd, ids, excerptOf(from, at));
      if (token.kind === "junk") junk += token.words;
      tokens.push(token);
    }
    addMarks(words[at]);
    if (!found) break;
    from = at + found[1];
    tokens.push({
      kind: "card",
      card: found[0],
      text: text.slice(words[at].start, words[from - 1].end),
      line,
    });
    cards++;
    at = from - 1;
  }
  const games = ids.filter((id) => words.some((word) => word.text === id));
  return { text: text.trim(), line, tokens, cards, isProse: junk > cards, games };
}

/**
 * The lines as tokens. A text writes either the rank first or the suit, all the way through:
 * that is what tells "C 2 D 5" from "2 D 5 C".
 */
export function scan(shape: Shape, games: readonly Shape[], sources: readonly Excerpt[]): Line[] {
  const ids = [shape, ...games].map(({ id }) => id);
  const scanIn = (order: Order) =>
    sources.map((source) => scanLine(SPELLINGS[shape.deck.name], order, ids, source));
  const count = (lines: Line[]) => lines.reduce((sum, { cards, isProse }) => sum + (isProse ? 0 : cards), 0);
  const usual = scanIn(rankFirst);
  if (count(usual) >= shape.deck.suits.length * shape.deck.ranks) return usual;
  const turned = scanIn(suitFirst);
  return count(turned) > count(usual) ? turned : usual;
}
