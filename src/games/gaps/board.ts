import { type Card, cardOf, rankOf, suitOf } from "../../cards/card.ts";
import { indexOf, type Place, placeAt, ROWS } from "../../cards/place.ts";
import { type Board, type Cell, TRAY } from "../../engine/board.ts";
import type { Choice, Refusal } from "../../engine/game.ts";
import { isRowComplete, type Position, rowOf, settledPlaces, startsWithTwos } from "./position.ts";
import {
  acesPlaced,
  fillersOf,
  type GapsMove,
  type GapsState,
  isLocked,
  isWon,
  legalMoves,
} from "./rules.ts";

// A position as the table shows it, and what a tap there can do.

export function whereIs({ deck, cells, heads }: Position, card: Card): Place {
  if (rankOf(card) > 1) return placeAt(cells.indexOf(card), deck.ranks);
  const row = heads.indexOf(suitOf(card)) + 1;
  return row > 0 ? { row, place: 0 } : { row: TRAY, place: deck.suits.indexOf(suitOf(card)) + 1 };
}

/** The cards that call this one into a gap beside them. A card that belongs at the end of a row has none there. */
export function callersOf({ deck, fill }: Position, card: Card): Card[] {
  const rank = rankOf(card);
  const lowest = startsWithTwos(fill) ? 2 : 1;
  const ranks = fill === "both" ? [rank - 1, rank + 1] : [fill === "right" ? rank + 1 : rank - 1];
  return ranks
    .filter((each) => rank > 1 && each >= lowest && each <= deck.ranks)
    .map((each) => cardOf(each, suitOf(card)));
}

function gapCell(state: GapsState, at: Place): Cell {
  // A gap that waits for its row's ace is not dead.
  const isAlive = fillersOf({ ...state, heads: state.deck.suits }, at).length > 0;
  if (isAlive && !isWon(state)) return { at, card: null, look: "gap", wants: fillersOf(state, at) };
  return { at, card: null, look: isRowComplete(state, at.row) ? "plain" : "dead" };
}

function cellsOfRow(state: GapsState, row: number): Cell[] {
  const suit = state.heads[row - 1];
  const settled = settledPlaces(state, row);
  const head: Cell = { at: { row, place: 0 }, card: suit && cardOf(1, suit), look: suit ? "plain" : "gap" };
  const places = rowOf(state, row).map((card, i): Cell => {
    const at = { row, place: i + 1 };
    return card ? { at, card, look: settled[i] ? "settled" : "plain" } : gapCell(state, at);
  });
  return startsWithTwos(state.fill) ? places : [head, ...places];
}

export function board(state: GapsState): Board {
  const tray = state.deck.suits.map((suit, i): Cell => {
    const at = { row: TRAY, place: i + 1 };
    return state.heads.includes(suit)
      ? { at, card: null, look: "gap" }
      : { at, card: cardOf(1, suit), look: "plain" };
  });
  return {
    rows: ROWS.map((row) => cellsOfRow(state, row)),
    tray: acesPlaced(state) ? [] : tray,
  };
}

export function choices(state: GapsState): Choice<GapsMove>[] {
  return legalMoves(state).flatMap((move): Choice<GapsMove>[] => {
    if ("redeal" in move) return [];
    const to = { row: move.row, place: move.place };
    return [{ from: whereIs(state, move.card), to, move, oneTap: move.place === 0 ? "never" : "always" }];
  });
}

function aceRefusal(state: GapsState, from: Place | null): Refusal {
  if (!acesPlaced(state)) return { code: "no-ace-taken" };
  return { code: from ? "place-is-taken" : "ace-is-fixed" };
}

/** Why a gap takes nothing. */
function deadGapRefusal(state: GapsState, gap: Place): Refusal {
  const { fill, cells, deck } = state;
  if (fill === "both") return { code: "dead-on-both-sides" };
  const neighbour = cells[indexOf(gap, deck.ranks) + (fill === "right" ? 1 : -1)];
  if (fill === "right") return { code: neighbour ? "dead-before-two" : "dead-before-gap" };
  return { code: neighbour ? "dead-after-king" : "dead-after-gap" };
}

/** Why a card has no move. The refusal names the neighbour that would call it, where there is just one. */
function waitingRefusal(state: GapsState, card: Card): Refusal {
  const { fill } = state;
  if (fill === "both") return { code: "needs-a-neighbour", card };
  if (isLocked(state, card)) return { code: "two-is-locked", card };
  const [caller] = callersOf(state, card);
  if (caller) return { code: fill === "right" ? "needs-gap-before" : "needs-gap-after", card: caller };
  return { code: fill === "right" ? "king-needs-last-place" : "two-needs-first-place", card };
}

export function refusal(state: GapsState, from: Place | null, to: Place): Refusal {
  const { deck, fill, cells } = state;
  const isAces = (at: Place): boolean => at.row === TRAY || at.place === 0;
  if (from && isAces(from)) return { code: "ace-goes-to-head" };
  if (isAces(to)) return aceRefusal(state, from);
  if (!acesPlaced(state)) return { code: "aces-first" };

  const held = from && cells[indexOf(from, deck.ranks)];
  const touched = cells[indexOf(to, deck.ranks)];
  if (held && touched) return { code: "place-is-taken" };
  if (!touched && !held && isRowComplete(state, to.row)) return { code: "row-is-done" };
  if (fill === "right" && expectsAceToCall(state, held ?? touched, to)) return { code: "ace-does-not-call" };
  if (touched) return waitingRefusal(state, touched);
  const wanted = fillersOf(state, to);
  if (wanted.length === 0) return deadGapRefusal(state, to);
  if (held && isLocked(state, held)) return { code: "two-is-locked", card: held };
  return startsWithTwos(fill) && to.place === 1
    ? { code: "first-place-takes-two" }
    : { code: "gap-takes-another", card: wanted[0] };
}

/** Whether the player is trying the rule `left`: a 2 into the gap after its ace. */
function expectsAceToCall({ cells, heads, deck }: GapsState, card: Card | null, to: Place): boolean {
  if (!card) return to.place === 1;
  const row = heads.indexOf(suitOf(card)) + 1;
  return rankOf(card) === 2 && cells[indexOf({ row, place: 1 }, deck.ranks)] === null;
}
