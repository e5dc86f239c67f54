import { type Card, type Layout, NEAPOLITAN, rankOf, type Suit, suitOf } from "../../cards/card.ts";
import { GameError } from "../../cards/error.ts";
import { sameMove } from "../../cards/move.ts";
import { indexOf, type Place, placeAt, type Placement, ROWS } from "../../cards/place.ts";
import { type Arrangement, type Heads, headsOf } from "../../cards/suits.ts";

export const WIDTH = 9;
export const PLACES = 36;

export interface RimpiattinoState {
  /** The 36 places in reading order. It holds the face-down cards too: keep it from the player. */
  readonly tableau: readonly Card[];
  readonly faces: readonly Face[];
  readonly reserve: readonly Card[];
  readonly heads: Heads;
}

/** `placed` by a move, or turned at the last chance and found `right` or `wrong`. */
export type Face = "down" | "placed" | "right" | "wrong";

/** At the last chance, turns one face-down card. */
export interface Turn {
  readonly turn: Place;
}

export type RimpiattinoMove = Placement | Turn;
export type Phase = "playing" | "last-chance" | "won" | "lost";
export type Misfit = "wrong-place" | "row-of-another-suit" | "suit-has-a-row";

export const isKing = (card: Card): boolean => rankOf(card) === NEAPOLITAN.ranks;

export function start(layout: Layout, suits?: Arrangement | null): RimpiattinoState {
  return {
    tableau: layout.slice(0, PLACES),
    faces: Array<Face>(PLACES).fill("down"),
    reserve: layout.slice(PLACES),
    heads: headsOf(suits),
  };
}

export function phaseOf({ faces, reserve }: RimpiattinoState): Phase {
  if (faces.includes("wrong")) return "lost";
  if (!faces.includes("down")) return "won";
  return reserve.every(isKing) ? "last-chance" : "playing";
}

/** How a game was won: with every card turned by a move, or at the last chance. */
export function endingOf(state: RimpiattinoState): "all-turned" | "last-chance" | undefined {
  if (phaseOf(state) !== "won") return undefined;
  return state.faces.includes("right") ? "last-chance" : "all-turned";
}

/** The rows that a suit may take: its own, or else every free one. */
export function rowsFor(heads: Heads, suit: Suit): number[] {
  return heads.includes(suit) ? [heads.indexOf(suit) + 1] : ROWS.filter((row) => heads[row - 1] === null);
}

/** The heads, with the fourth suit in its row once the other three have theirs. */
export function knownHeads(heads: Heads): Heads {
  const free = NEAPOLITAN.suits.filter((suit) => !heads.includes(suit));
  return free.length === 1 ? heads.map((suit) => suit ?? free[0]) : heads;
}

/** Why a card does not belong in a place, or null if it does. */
export function misfit(heads: Heads, card: Card, { row, place }: Place): Misfit | null {
  if (!rowsFor(heads, suitOf(card)).includes(row)) {
    return heads[row - 1] ? "row-of-another-suit" : "suit-has-a-row";
  }
  return rankOf(card) === place ? null : "wrong-place";
}

export function legalMoves(state: RimpiattinoState): RimpiattinoMove[] {
  switch (phaseOf(state)) {
    case "playing":
      return state.reserve
        .filter((card) => !isKing(card))
        .flatMap((card) =>
          rowsFor(state.heads, suitOf(card)).map((row) => ({ card, row, place: rankOf(card) })),
        );
    case "last-chance":
      return state.faces.flatMap((face, index) => (face === "down" ? [{ turn: placeAt(index, WIDTH) }] : []));
    default:
      return [];
  }
}

export function play(state: RimpiattinoState, move: RimpiattinoMove): RimpiattinoState {
  if (!legalMoves(state).some((legal) => sameMove(legal, move))) {
    throw new GameError("illegal-move", `${JSON.stringify(move)} is not a legal move here.`);
  }
  return "turn" in move ? turn(state, move.turn) : place(state, move);
}

function place(state: RimpiattinoState, move: Placement): RimpiattinoState {
  const index = indexOf(move, WIDTH);
  return {
    tableau: replaced(state.tableau, index, move.card),
    faces: replaced(state.faces, index, "placed"),
    reserve: replaced(state.reserve, state.reserve.indexOf(move.card), state.tableau[index]),
    heads: replaced(state.heads, move.row - 1, suitOf(move.card)),
  };
}

function turn(state: RimpiattinoState, at: Place): RimpiattinoState {
  const index = indexOf(at, WIDTH);
  const card = state.tableau[index];
  if (misfit(state.heads, card, at)) return { ...state, faces: replaced(state.faces, index, "wrong") };
  return {
    ...state,
    faces: replaced(state.faces, index, "right"),
    heads: replaced(state.heads, at.row - 1, suitOf(card)),
  };
}

function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = [...items];
  copy[index] = item;
  return copy;
}
