import { type Card, cardOf, type Deck, type Layout, rankOf, suitOf } from "../../cards/card.ts";
import { GameError } from "../../cards/error.ts";
import { sameMove } from "../../cards/move.ts";
import { indexOf, type Place, placeAt, type Placement, ROWS } from "../../cards/place.ts";
import { type Arrangement, headsOf } from "../../cards/suits.ts";
import { type Fill, type Position, isRowComplete, startsWithTwos, withCells } from "./position.ts";
import { redeal } from "./redeal.ts";

export interface GapsState extends Position {
  /** Redeals left. */
  readonly redeals: number;
  /** True from the first card move or redeal on, and from the start where a program has given the suits. */
  readonly acesFixed: boolean;
}

export interface Redeal {
  readonly redeal: true;
}

/** An ace is placed by a `Placement` to place 0, the head of its row. */
export type GapsMove = Placement | Redeal;

interface GapsOptions {
  readonly fill: Fill;
  readonly redeals?: number;
  /** Starts with the aces placed in this order. It has no effect under `montana` and `addiction`, which place none. */
  readonly suits?: Arrangement | null;
}

export function start(deck: Deck, layout: Layout, { fill, redeals = 0, suits }: GapsOptions): GapsState {
  const cells = layout.map((card) => (rankOf(card) === 1 ? null : card));
  return withCells({ deck, fill, cells, heads: headsOf(suits), redeals, acesFixed: false }, cells);
}

/** Whether no ace is waiting for its row. */
export const acesPlaced = ({ fill, heads }: Position): boolean =>
  startsWithTwos(fill) || !heads.includes(null);

export const isWon = (position: Position): boolean => ROWS.every((row) => isRowComplete(position, row));

/** Under `addiction`, a 2 in a first place never moves again. */
export const isLocked = ({ deck, fill, cells }: Omit<Position, "heads">, card: Card): boolean =>
  fill === "addiction" && rankOf(card) === 2 && cells.indexOf(card) % deck.ranks === 0;

/** The cards that a gap takes: none, one, under `both` two, or in a first place that any 2 may start up to four. */
export function fillersOf({ deck, fill, cells, heads }: Position, gap: Place): Card[] {
  if (startsWithTwos(fill) && gap.place === 1) {
    const twos = deck.suits.map((suit) => cardOf(2, suit));
    return twos.filter((two) => !isLocked({ deck, fill, cells }, two));
  }
  const looksRight = fill === "right" || fill === "both";
  const index = indexOf(gap, deck.ranks);
  const suit = heads[gap.row - 1];
  const fillers = new Set<Card>();
  if (fill !== "right") {
    const left = gap.place === 1 ? suit && cardOf(1, suit) : cells[index - 1];
    if (left && rankOf(left) < deck.ranks) fillers.add(cardOf(rankOf(left) + 1, suitOf(left)));
  }
  if (looksRight && gap.place === deck.ranks) {
    if (suit) fillers.add(cardOf(deck.ranks, suit));
  } else if (looksRight) {
    const right = cells[index + 1];
    if (right && rankOf(right) > 2) fillers.add(cardOf(rankOf(right) - 1, suitOf(right)));
  }
  return [...fillers];
}

export function cardMoves(position: Position): Placement[] {
  if (!acesPlaced(position)) return [];
  return position.cells.flatMap((cell, index) => {
    if (cell) return [];
    const gap = placeAt(index, position.deck.ranks);
    return fillersOf(position, gap).map((card) => ({ card, ...gap }));
  });
}

function aceMoves({ deck, fill, heads, acesFixed }: GapsState): Placement[] {
  if (acesFixed || startsWithTwos(fill)) return [];
  return deck.suits.flatMap((suit) =>
    ROWS.filter((row) => heads[row - 1] !== suit).map((row) => ({ card: cardOf(1, suit), row, place: 0 })),
  );
}

export function legalMoves(state: GapsState): GapsMove[] {
  if (isWon(state)) return [];
  const redeals: Redeal[] = state.redeals > 0 && acesPlaced(state) ? [{ redeal: true }] : [];
  return [...cardMoves(state), ...aceMoves(state), ...redeals];
}

export function outcomeOf(state: GapsState): "playing" | "won" | "lost" {
  if (isWon(state)) return "won";
  return acesPlaced(state) && state.redeals === 0 && cardMoves(state).length === 0 ? "lost" : "playing";
}

export function play(state: GapsState, move: GapsMove): GapsState {
  if (!legalMoves(state).some((legal) => sameMove(legal, move))) {
    throw new GameError("illegal-move", `${JSON.stringify(move)} is not a legal move here.`);
  }
  if ("redeal" in move)
    return { ...withCells(state, redeal(state)), redeals: state.redeals - 1, acesFixed: true };
  return move.place === 0 ? placeAce(state, move) : { ...state, ...moveCard(state, move), acesFixed: true };
}

/** An ace that already heads the row goes where the new one came from. */
function placeAce(state: GapsState, { card, row }: Placement): GapsState {
  const displaced = state.heads[row - 1];
  const heads = state.heads.map((suit) => (suit === suitOf(card) ? displaced : suit));
  heads[row - 1] = suitOf(card);
  return { ...state, heads };
}

/** Makes one of `cardMoves`, unchecked. */
export function moveCard(position: Position, move: Placement): Position {
  const cells = position.cells.map((cell) => (cell === move.card ? null : cell));
  cells[indexOf(move, position.deck.ranks)] = move.card;
  return withCells(position, cells);
}
