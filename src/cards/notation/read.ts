import { type Card, cardsOf, type Deck } from "../card.ts";
import { quote } from "../error.ts";
import type { Arrangement } from "../suits.ts";
import { decode } from "./decode.ts";
import { LayoutError } from "./error.ts";
import type { LayoutWarning, Shape } from "./shape.ts";
import { holdsCard, LINE_END, scanLine, type Token } from "./scan.ts";

export type { LayoutWarning, Shape };

export interface Reading {
  readonly layout: Card[];
  /** The rows' suits, where the text is a position or names them. */
  readonly suits: Arrangement | null;
  readonly warning: LayoutWarning | null;
}

export function readTable(shape: Shape, text: string, games: readonly Shape[]): Reading {
  void games;
  return { layout: readLayout(shape.deck, text), suits: null, warning: null };
}

/** The number in "123", "n. 123", "N° 123" and the like, in range or not. Null for any other text. */
export function readDealText(text: string): number | null {
  const match = /^(?:(?:n[or]?|num|numero|number|deal|partita|smazzata)[\s.:°º]*|[№#]\s*)*(\d+)$/i.exec(
    text.trim(),
  );
  return match && Number(match[1]);
}

export const MOST_LAYOUT_BYTES = 64 * 1024;

export const tooLarge = (line?: number): LayoutError =>
  new LayoutError("too-large", `${line ? `Line ${line}: a` : "A"} layout takes 64 kB at most.`, { line });

/** Reads a whole deck as people type or save it, or throws a `LayoutError`. Nothing is guessed. */
export function readLayout(deck: Deck, input: string | Uint8Array): Card[] {
  if (input.length > MOST_LAYOUT_BYTES) throw tooLarge();
  if (typeof input !== "string") input = decode(input);
  else if (new TextEncoder().encode(input).length > MOST_LAYOUT_BYTES) throw tooLarge();

  const lines = input
    .split(LINE_END)
    .map((text, index) => scanLine(deck, text, index + 1))
    .filter((tokens) => tokens.length > 0);
  if (lines.length === 0) throw new LayoutError("empty", "The layout is empty.");
  const title = lines.length > 1 && !holdsCard(lines[0]) ? lines.shift()?.[0] : undefined;
  return layoutOf(deck, lines.flat(), title);
}

/** The tokens' cards, if they are the whole deck and nothing else. */
export function layoutOf(deck: Deck, tokens: readonly Token[], title?: Token): Card[] {
  const cards = new Set<Card>();
  const faults: Token[] = [];
  for (const token of tokens) {
    if (token.card && !cards.has(token.card)) cards.add(token.card);
    else faults.push(token);
  }
  if (faults.length === 0 && cards.size === deck.suits.length * deck.ranks) return [...cards];

  const missing = cards.size > 0 ? cardsOf(deck).filter((card) => !cards.has(card)) : [];
  const doubled = [...new Set(faults.flatMap(({ card }) => card ?? []))];
  const first = faults.at(0);
  const junk = faults.find(({ card }) => !card);
  const sentences = [
    first?.card && `Line ${first.line}: ${quote(first.text)} comes twice.`,
    junk && `Line ${junk.line}: ${quote(junk.text)} is not a card of the ${DECK_NAMES[deck.name]} deck.`,
    doubled.length > 0 && `Doubled: ${doubled.join(" ")}.`,
    missing.length > 0 && `Missing: ${missing.join(" ")}.`,
    // The title may be a mistyped first card, or the first of two titles.
    title &&
      (!first || first === tokens[0]) &&
      `Line ${title.line}, ${quote(title.text)}, was taken for the title.`,
  ];
  const code = first?.card === null ? "unreadable" : "wrong-cards";
  throw new LayoutError(code, sentences.filter(Boolean).join(" "), { ...first, missing, doubled });
}

const DECK_NAMES: Record<Deck["name"], string> = { neapolitan: "Neapolitan", french: "French" };
