import { type Card, cardOf, type Deck } from "../card.ts";
import { OF } from "./names.ts";
import { type Spellings, SPELLINGS } from "./spellings.ts";

/** A stretch of a line: one card, or (null) the text between cards that spells none. */
export interface Token {
  readonly card: Card | null;
  readonly text: string;
  readonly line: number;
}

export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
/** Besides comments: the fence of a Markdown block, and the line that tells Excel its separator. */
const COMMENT = /#|\/\/|^\s*(?:```\w*|sep=.)\s*$/;
// \x91-\x94 are the curly quotes of Windows-1252, which some versions of Node leave undecoded.
const WORD = /[^\s,;."'“”‘’«»[\]\x91-\x94\u200b\u200e\u200f]+/g;
/** Phones add these to a suit's symbol, to choose its look. */
const VARIATION_SELECTORS = /\ufe0e|\ufe0f/g;

function spell({ ranks, suits }: Spellings, rankWord: string, suitWord = ""): Card | null {
  const rank = ranks.get(rankWord);
  const suit = suits.get(suitWord);
  return rank && suit ? cardOf(rank, suit) : null;
}

/** The card that starts at `words[at]`, as "6c", "6 c" or "6 di coppe", and the words it takes. */
function cardAt(spellings: Spellings, words: string[], at: number): [card: Card | null, length: number] {
  const word = words[at];
  const length = words[at + 1] === OF.it || words[at + 1] === OF.en ? 3 : 2;
  const apart = spell(spellings, word, words[at + length - 1]);
  if (apart) return [apart, length];
  const rankWord = /^\d+/.exec(word)?.[0] ?? word.slice(0, -1);
  return [spell(spellings, rankWord, word.slice(rankWord.length)), 1];
}

export function scanLine(deck: Deck, source: string, line: number): Token[] {
  const text = source.split(COMMENT, 1)[0].replace(VARIATION_SELECTORS, "");
  const matches = [...text.matchAll(WORD)];
  const words = matches.map(([word]) => word.toLowerCase());
  const tokens: Token[] = [];
  for (let at = 0, start = 0; at < words.length;) {
    const [card, length] = cardAt(SPELLINGS[deck.name], words, at);
    if (!card && tokens.at(-1)?.card === null) tokens.pop();
    else start = matches[at].index;
    at += length;
    const last = matches[at - 1];
    tokens.push({ card, text: text.slice(start, last.index + last[0].length), line });
  }
  return tokens;
}

/** A first line that holds no card is a title or a header. */
export const holdsCard = (tokens: readonly Token[]): boolean => tokens.some(({ card }) => card);
