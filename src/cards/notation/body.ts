import { type Card, cardsOf, type Deck, rankOf } from "../card.ts";
import { quote } from "../error.ts";
import { LayoutError } from "./error.ts";
import type { Excerpt, Line, Token } from "./scan.ts";

/** The part of a text that holds the cards, without the titles above it and the remarks below. */
export interface Body {
  readonly tokens: readonly Token[];
  /** The line of prose just above it, which may be a mistyped first card. */
  readonly title?: Excerpt;
}

const isRow = ({ cards, isProse }: Line): boolean => cards > 0 && !isProse;

export const isBlank = ({ tokens }: Line): boolean =>
  tokens.every(({ kind }) => kind === "empty-field" || kind === "break");

/** A line drawn across the page, or under a Markdown table's header. */
const isRule = ({ text }: Line): boolean => /^[-–—_|:+= ]+$/.test(text) && /[-–—_]{3}|\|.*\|/.test(text);

/** A remark begins after a blank line, or is a sentence. Other words under the cards are a fault. */
const opensRemark = (line: Line, above: Line): boolean =>
  line.isProse && /\p{L}{3}/u.test(line.text) && (isBlank(above) || /[.!?]$/.test(line.text));

export function bodyOf(all: readonly Line[]): Body {
  const lines = all.filter((line) => !isRule(line));
  const rows = lines.map(isRow);
  const [first, last] = [rows.indexOf(true), rows.lastIndexOf(true)];
  const start = lines.map(({ isProse }, index) => isProse && index < first).lastIndexOf(true) + 1;
  const end = lines.findIndex(
    (line, index) => last >= 0 && index > last && opensRemark(line, lines[index - 1]),
  );
  const body = lines.slice(start, end < 0 ? undefined : end).filter((line) => !isBlank(line));
  return { tokens: body.flatMap(({ tokens }) => tokens), title: lines[start - 1] };
}

/** What spells no card. Numbers that open lines do no harm as long as they count upward. */
export function junkOf({ tokens }: Body): Token[] {
  const numbers = tokens.filter(({ kind }) => kind === "index").map(({ text }) => Number(text));
  const counts = numbers.every((number, at) => at === 0 || number > numbers[at - 1]);
  return tokens.filter(({ kind }) => kind === "junk" || (kind === "index" && !counts));
}

const DECK_NAMES: Record<Deck["name"], string> = { neapolitan: "Neapolitan", french: "French" };

/** Why a body is no layout. `gaps` counts the marks that may have been meant for gaps. */
export function faultOf(
  deck: Deck,
  body: Body,
  gaps: number,
  other: { game: string; message: string } | null,
): LayoutError {
  const { tokens, title } = body;
  const cards = new Set<Card>();
  const repeats = tokens.flatMap((token) => {
    if (token.kind !== "card") return [];
    const isRepeat = cards.has(token.card);
    cards.add(token.card);
    return isRepeat ? [token] : [];
  });
  const absent = cards.size > 0 ? cardsOf(deck).filter((card) => !cards.has(card)) : [];
  const areLifted = gaps > 0 && ![...cards].some((card) => rankOf(card) === 1);
  const hasWrongGaps = areLifted && cards.size > 0 && gaps !== 4;
  const missing = areLifted && gaps === 4 ? absent.filter((card) => rankOf(card) > 1) : absent;
  const doubled = [...new Set(repeats.map(({ card }) => card))];
  const indexes = tokens.filter(({ kind }) => kind === "index");
  const junk: Token | undefined =
    junkOf(body)[0] ?? (missing.length > 0 && indexes.length === 1 ? indexes[0] : undefined);
  const first = tokens.find((token) => token === junk || token === repeats[0]);
  if (cards.size === 0 && !junk) return new LayoutError("empty", "The layout is empty.");

  const sentences = [
    first?.kind === "card" && `Line ${first.line}: ${quote(first.text)} comes twice.`,
    junk && `Line ${junk.line}: ${quote(junk.text)} is not a card of the ${DECK_NAMES[deck.name]} deck.`,
    doubled.length > 0 && `Doubled: ${doubled.join(" ")}.`,
    missing.length > 0 && `Missing: ${missing.join(" ")}.`,
    hasWrongGaps && `A table without its aces has 4 gaps, not ${gaps}.`,
    title && !first && `Line ${title.line}, ${quote(title.text)}, was taken for a title.`,
    other?.message,
  ];
  const code = junk && first === junk ? "unreadable" : "wrong-cards";
  const fault = {
    line: first?.line,
    text: first?.text,
    missing,
    doubled,
    game: other?.game,
    ...(hasWrongGaps && { reason: "wrong-gaps", gaps }),
  };
  return new LayoutError(code, sentences.filter(Boolean).join(" "), fault);
}
