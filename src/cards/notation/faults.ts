import { type Card, cardsOf } from "../card.ts";
import { quote } from "../error.ts";
import { LayoutError, severalLayouts } from "./error.ts";
import { GAPS, isAce } from "./gaps.ts";
import type { Body, Line } from "./lines.ts";
import type { Row } from "./rows.ts";
import type { Shape } from "./shape.ts";
import type { Token } from "./tokens.ts";

/** The first words that are no cards, label or title. Numbers that open lines do no harm while they count upward. */
export function junkIn(body: readonly Line[], isTitle?: (text: string) => boolean): Token | undefined {
  const items = body.flatMap(({ items }) => items);
  const numbers = items.filter(({ kind }) => kind === "index").map(({ text }) => Number(text));
  const countsUp = numbers.every((number, at) => at === 0 || number > numbers[at - 1]);
  return items.find(
    ({ kind, text }) => (kind === "junk" && !isTitle?.(text)) || (kind === "index" && !countsUp),
  );
}

/** Why the lines are not the whole deck. `gaps` counts the marks that may have been meant for gaps. */
export function wrongCards(shape: Shape, { body, title }: Body, gaps: number, junk?: Token): LayoutError {
  const { deck, hasGaps } = shape;
  const items = body.flatMap(({ items }) => items);
  const cards = new Set<Card>();
  const repeats = items.filter(({ card }) => card && (cards.has(card) || !cards.add(card)));
  const doubled = [...new Set(repeats.map(({ card }) => card!))];
  if (cards.size === 0 && !junk) return new LayoutError("empty", "The layout is empty.");
  if (doubled.length >= 3 * deck.ranks && !junk) return severalLayouts();

  const areAcesLifted = hasGaps && cards.size > 0 && ![...cards].some(isAce);
  const hasWrongGaps = areAcesLifted && gaps !== GAPS;
  const isMissing = (card: Card) => !cards.has(card) && !(areAcesLifted && isAce(card));
  const missing = cards.size > 0 ? cardsOf(deck).filter(isMissing) : [];
  // A lone number at the start of a line is more likely a card that lacks its suit.
  const indexes = items.filter(({ kind }) => kind === "index");
  const bad = junk ?? (missing.length > 0 && indexes.length === 1 ? indexes[0] : undefined);
  const first = items.find((item) => item === bad || item === repeats[0]);
  const sentences = [
    first && `${quote(first.text)} ${first.card ? "comes twice" : "is not a card of this deck"}.`,
    doubled.length > 0 && `Doubled: ${doubled.join(" ")}.`,
    missing.length > 0 && `Missing: ${missing.join(" ")}.`,
    hasWrongGaps && `The table should have 4 gaps, not ${gaps}: write each gap as --.`,
    title && !first && !hasWrongGaps && `Line ${title.line}, ${quote(title.text)}, was taken for a title.`,
  ];
  const code = first && !first.card ? "unreadable" : "wrong-cards";
  return new LayoutError(code, sentences.filter(Boolean).join(" "), {
    missing,
    doubled,
    ...(first && { line: body.find(({ items }) => items.includes(first))!.line, text: first.text }),
    ...(hasWrongGaps && { reason: "wrong-gaps", gaps }),
  });
}

/**
 * `uneven` is the first row that does not end where a row of `width` would.
 * The advice is never to join the lines, since that may make another deal of them.
 */
export function otherShape(grid: readonly Row[], width: number, reserve: number, uneven?: Row): LayoutError {
  const found = grid.map(({ items }) => items.length);
  const expected = [width, width, width, width, reserve].filter(Boolean);
  const lines =
    new Set(found).size > 1 ? `lines of ${found.join(", ")}` : `${found.length} lines of ${found[0]}`;
  const sentences = [
    uneven && `This row has ${uneven.items.length} cards, not ${width}.`,
    found.length > 1 && `The cards lie in ${lines}.`,
    reserve > 0 && "It is not clear where the reserve is.",
    `Write 4 lines of ${width}${reserve > 0 ? ` and a last of ${reserve}` : ""}.`,
    found.length > expected.length && "If the rows stand as columns, write each column as a line.",
  ];
  const details = { line: uneven?.line ?? null, reason: "other-shape", found, expected };
  return new LayoutError("ambiguous", sentences.filter(Boolean).join(" "), details);
}

export function unclearPosition(gaps: number): LayoutError {
  const message =
    `This looks like a position, but ${gaps > 0 ? `the gaps marked (${gaps}) do not fit` : "no gap is marked"}. ` +
    "Begin each row with its ace and write each gap as --; or, if it is a fresh deal, write its rows on one line.";
  return new LayoutError("ambiguous", message, { reason: "unclear-position", gaps });
}
