import { type Card, cardOf, isWholeDeck, rankOf, suitOf } from "../card.ts";
import { ROWS } from "../place.ts";
import { cardCount, type Row } from "./rows.ts";
import type { Reading, Shape } from "./shape.ts";
import type { Token } from "./tokens.ts";

export const GAPS = 4;

export const isAce = (card?: Card): card is Card => !!card && rankOf(card) === 1;

/** The empty cells, but for the columns that are empty in every row, which a spreadsheet pads its rows with. */
function emptyCells(rows: readonly Row[]): Token[] {
  const filled = rows.filter(cardCount).map(({ items }) => items.filter(({ card, text }) => card || !text));
  const padding = (lists: Token[][]) =>
    Math.min(...lists.map((cells) => cells.findIndex(({ card }) => card)));
  const [left, right] = [padding(filled), padding(filled.map((cells) => [...cells].reverse()))];
  return filled.flatMap((cells) => cells.slice(left, cells.length - right)).filter(({ card }) => !card);
}

/** The marks, kind by kind: one kind may be the gaps while another only stands between the cards. */
export function kindsOfMark(rows: readonly Row[]): Token[][] {
  const marks = rows.flatMap(({ items }) => items.filter(({ kind, text }) => kind === "mark" && text));
  const kinds = new Map<string, Token[]>();
  for (const mark of marks) {
    const key = marks.length === GAPS ? "" : mark.text.toLowerCase().replaceAll(" ", "");
    if (!kinds.get(key)?.push(mark)) kinds.set(key, [mark]);
  }
  return [...kinds.values(), emptyCells(rows)].filter(({ length }) => length > 0);
}

/** A position, or a deal with its aces lifted. Four gaps, or one ace four times, take the aces in the order of their suits. */
export function readGaps({ deck, width }: Shape, cells: readonly (Card | undefined)[]): Reading | null {
  const isHead = (index: number) => cells.length > ROWS.length * width && index % (width + 1) === 0;
  const heads = cells.filter((_, index) => isHead(index));
  const places = cells.filter((_, index) => !isHead(index));
  const gaps = places.filter((cell) => !cell || isAce(cell));
  const suits = [...new Set(heads.filter(isAce).map(suitOf))].join("");
  if (suits.length < heads.length || gaps.length !== GAPS || new Set(gaps).size > 1) return null;
  const aces = deck.suits.map((suit) => cardOf(1, suit));
  const layout = places.map((cell) => (cell === gaps[0] ? aces.shift() : cell));
  return isWholeDeck(deck, layout) ? { layout: [...layout], suits: suits || null } : null;
}

/** Whether a few marks among a whole deck may be the gaps of a position that has a slip in it. */
export function mayBeGaps({ deck, width }: Shape, cells: readonly Token[]): boolean {
  const marks = cells.filter(({ card }) => !card);
  // For each mark, the cards before it. One mark between two rows, or at either end, is only punctuation.
  const offsets = marks.map((mark, index) => cells.indexOf(mark) - index);
  const isInRow = offsets.some(
    (offset, index) => (offset % width > 0 && offset < ROWS.length * width) || offset === offsets[index - 1],
  );
  const aces = cells.flatMap(({ card }) => card ?? []).flatMap((card, at) => (isAce(card) ? at : []));
  const acesLead = aces.every((at, row) => at === row || Math.abs(at - row * deck.ranks) < GAPS);
  return isInRow && ((aces[0] === 0 && acesLead) || /^(?:\p{L}|--|_)/u.test(marks[0].text));
}
