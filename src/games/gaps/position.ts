import { type Card, cardOf, type Deck, rankOf, suitOf } from "../../cards/card.ts";
import { GameError, quote } from "../../cards/error.ts";
import { ROWS } from "../../cards/place.ts";
import type { Heads } from "../../cards/suits.ts";

export const FILLS = ["right", "left", "both", "montana", "addiction"] as const;

/**
 * Which neighbour decides the card that a gap takes. `montana` is `left`, but a first place takes any 2.
 * `addiction` is `montana`, but a 2 in a first place never moves again.
 */
export type Fill = (typeof FILLS)[number];

export const FILLS_WITHOUT_ACES = ["montana", "addiction"] as const;

/** Whether the rule has no aces: any 2 may start a row, and gives it its suit. */
export const startsWithTwos = (fill: Fill): fill is "montana" | "addiction" =>
  fill === "montana" || fill === "addiction";

export const MOST_REDEALS = 3;

export interface Position {
  readonly deck: Deck;
  readonly fill: Fill;
  /** Four rows of `deck.ranks` places, in reading order. Null is a gap. */
  readonly cells: readonly (Card | null)[];
  /** The suit of the ace at the head of each row. Under a rule with no aces, that of the 2 in its first place, if any. */
  readonly heads: Heads;
}

export const listFills = (fills: readonly Fill[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(fills);

export function readFill(text: string, fills: readonly Fill[] = FILLS): Fill {
  const fill = fills.find((name) => name === text.trim().toLowerCase());
  if (fill) return fill;
  throw new GameError("bad-fill", `The fill rule is ${listFills(fills)}, not ${quote(text)}.`);
}

export function readRedeals(value: string | number): number {
  const text = String(value).trim();
  if (/^\d$/.test(text) && Number(text) <= MOST_REDEALS) return Number(text);
  throw new GameError("bad-redeals", `The number of redeals is 0, 1, 2 or 3, not ${quote(text)}.`);
}

/** Equal for two positions of one game exactly when they look the same. */
export const positionKey = ({ heads, cells }: Position): string => [...heads, ...cells].join(",");

/** Equal for two positions that one search answers: the same cards under the same rule. */
export const searchKey = (position: Position): string => position.fill + positionKey(position);

export function rowOf({ cells, deck }: Position, row: number): (Card | null)[] {
  return cells.slice((row - 1) * deck.ranks, row * deck.ranks);
}

/** The position with other cards. Under a rule with no aces, the heads follow the 2s. */
export function withCells<P extends Position>(position: P, cells: Position["cells"]): P {
  if (!startsWithTwos(position.fill)) return { ...position, cells };
  const firstCards = ROWS.map((row) => cells[(row - 1) * position.deck.ranks]);
  const heads = firstCards.map((card) => (card && rankOf(card) === 2 ? suitOf(card) : null));
  return { ...position, cells, heads };
}

/** Whether the row reads ace to king in one suit, wherever its gap lies. */
export function isRowComplete(position: Position, row: number): boolean {
  const suit = position.heads[row - 1];
  const cards = rowOf(position, row).filter((cell) => cell !== null);
  return (
    suit !== null &&
    cards.length === position.deck.ranks - 1 &&
    cards.every((card, i) => card === cardOf(i + 2, suit))
  );
}

/** The cards of a row that are in place: `length` of them, from the ace or back from the king. */
export interface Run {
  readonly from: "ace" | "king";
  readonly length: number;
}

export function runOf(position: Position, row: number): Run {
  const { fill, deck, heads } = position;
  const suit = heads[row - 1];
  const cells = rowOf(position, row);
  let fromAce = 0;
  let fromKing = 0;
  while (suit && cells[fromAce] === cardOf(fromAce + 2, suit)) fromAce++;
  while (suit && cells[deck.ranks - 1 - fromKing] === cardOf(deck.ranks - fromKing, suit)) fromKing++;
  return fill === "right" || (fill === "both" && fromKing > fromAce)
    ? { from: "king", length: fromKing }
    : { from: "ace", length: fromAce };
}

/** For each place of a row, whether it belongs to the run. All of a complete row does. */
export function settledPlaces(position: Position, row: number): boolean[] {
  const { from, length } = runOf(position, row);
  const complete = isRowComplete(position, row);
  const width = position.deck.ranks;
  return Array.from({ length: width }, (_, i) => complete || (from === "ace" ? i : width - 1 - i) < length);
}
