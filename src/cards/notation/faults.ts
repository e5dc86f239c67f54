import { type Card, cardsOf, type Deck, rankOf } from "../card.ts";
import { quote } from "../error.ts";
import { LayoutError, severalLayouts } from "./error.ts";
import type { Item, Line } from "./lines.ts";
import type { Row } from "./rows.ts";

const DECK_NAMES: Record<Deck["name"], string> = { neapolitan: "Neapolitan", french: "French" };

/** Throws on words that are neither cards nor labels. Numbers that open lines do no harm while they count upward. */
export function checkWords(deck: Deck, body: readonly Line[], gaps: number): void {
  const items = body.flatMap(({ items }) => items);
  const numbers = items.filter(({ kind }) => kind === "index").map(({ text }) => Number(text));
  const countsUp = numbers.every((number, at) => at === 0 || number > numbers[at - 1]);
  const junk = items.find(({ kind }) => kind === "junk" || (kind === "index" && !countsUp));
  if (junk) throw wrongCards(deck, body, gaps, undefined, junk);
}

/** Why the lines are not the whole deck. `gaps` counts the marks that may have been meant for gaps. */
export function wrongCards(
  deck: Deck,
  body: readonly Line[],
  gaps: number,
  title?: Line,
  junk?: Item,
): LayoutError {
  const items = body.flatMap(({ items }) => items);
  const cards = new Set<Card>();
  const repeats = items.filter(({ card }) => card && (cards.has(card) || !cards.add(card)));
  const doubled = [...new Set(repeats.map(({ card }) => card!))];
  if (cards.size === 0 && !junk) return new LayoutError("empty", "The layout is empty.");
  if (doubled.length >= 3 * deck.ranks && !junk) return severalLayouts();

  const areAcesLifted = gaps > 0 && cards.size > 0 && ![...cards].some((card) => rankOf(card) === 1);
  const hasWrongGaps = areAcesLifted && gaps !== 4;
  const isMissing = (card: Card) => !cards.has(card) && !(areAcesLifted && gaps === 4 && rankOf(card) === 1);
  const missing = cards.size > 0 ? cardsOf(deck).filter(isMissing) : [];
  // A lone number at the start of a line is more likely a card that lacks its suit.
  const indexes = items.filter(({ kind }) => kind === "index");
  const bad = junk ?? (missing.length > 0 && indexes.length === 1 ? indexes[0] : undefined);
  const first = items.find((item) => item === bad || item === repeats[0]);
  const lineOf = (item: Item) => body.find(({ items }) => items.includes(item))!.line;
  const sentences = [
    first?.card && `${quote(first.text)} comes twice.`,
    bad && bad !== first && `Line ${lineOf(bad)}:`,
    bad && `${quote(bad.text)} is not a card of the ${DECK_NAMES[deck.name]} deck.`,
    doubled.length > 0 && `Doubled: ${doubled.join(" ")}.`,
    missing.length > 0 && `Missing: ${missing.join(" ")}.`,
    hasWrongGaps && `A deal without its aces has 4 gaps, not ${gaps}.`,
    title && !first && `Line ${title.line}, ${quote(title.text.trim())}, was taken for a title.`,
  ];
  return new LayoutError(
    bad && first === bad ? "unreadable" : "wrong-cards",
    sentences.filter(Boolean).join(" "),
    {
      missing,
      doubled,
      ...(first && { line: lineOf(first), text: first.text }),
      ...(hasWrongGaps && { reason: "wrong-gaps", gaps }),
    },
  );
}

/** `uneven` is the first row that does not end where a row of `width` would. */
export function otherShape(grid: readonly Row[], width: number, reserve: number, uneven?: Row): LayoutError {
  const found = grid.map(({ items }) => items.length);
  const expected = [width, width, width, width, reserve].filter(Boolean);
  const lines =
    new Set(found).size > 1 ? `lines of ${found.join(", ")}` : `${found.length} lines of ${found[0]}`;
  const sentences = [
    uneven && `This row has ${uneven.items.length} cards, not ${width}.`,
    found.length > 1 && `The cards lie in ${lines}.`,
    reserve > 0 && "It is not clear where the reserve is.",
    `Write 4 lines of ${width}${reserve > 0 ? ` and a last of ${reserve}` : ""}, or all in order on one line.`,
  ];
  const details = { line: uneven?.line ?? null, reason: "other-shape", found, expected };
  return new LayoutError("ambiguous", sentences.filter(Boolean).join(" "), details);
}

export function unclearPosition(gaps: number): LayoutError {
  const message =
    `This looks like a position, but ${gaps > 0 ? `the gaps marked (${gaps}) do not fit` : "no gap is marked"}. ` +
    "Begin each row with its ace and write each of the 4 gaps as --; or write a fresh deal's cards on one line.";
  return new LayoutError("ambiguous", message, { reason: "unclear-position", gaps });
}
