import { type Card, cardOf, rankOf, suitOf } from "../../cards/card.ts";
import { indexOf, type Place, placeAt, ROWS } from "../../cards/place.ts";
import { type Board, type Cell, TRAY } from "../../engine/board.ts";
import type { Choice, Refusal } from "../../engine/game.ts";
import { rowOf, settledPlaces } from "./position.ts";
import { acesPlaced, fillersOf, type GapsMove, type GapsState, legalMoves, outcomeOf } from "./rules.ts";

// A position as the table shows it, and what a tap there can do.

function whereIs({ deck, cells, heads }: GapsState, card: Card): Place {
  if (rankOf(card) > 1) return placeAt(cells.indexOf(card), deck.ranks);
  const row = heads.indexOf(suitOf(card)) + 1;
  return row > 0 ? { row, place: 0 } : { row: TRAY, place: deck.suits.indexOf(suitOf(card)) + 1 };
}

function gapCell(state: GapsState, at: Place): Cell {
  const wants = fillersOf(state, at);
  // A gap that waits for its row's ace is not dead.
  const alive = fillersOf({ ...state, heads: state.deck.suits }, at).length > 0;
  return { at, card: null, look: alive || outcomeOf(state) === "won" ? "gap" : "dead", wants };
}

function cellsOfRow(state: GapsState, row: number): Cell[] {
  const suit = state.heads[row - 1];
  const settled = settledPlaces(state, row);
  const head: Cell = { at: { row, place: 0 }, card: suit && cardOf(1, suit), look: suit ? "plain" : "gap" };
  const places = rowOf(state, row).map((card, i): Cell => {
    const at = { row, place: i + 1 };
    return card ? { at, card, look: settled[i] ? "settled" : "plain" } : gapCell(state, at);
  });
  return [head, ...places];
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

export function refusal(state: GapsState, from: Place | null, to: Place): Refusal {
  const { deck, fill, cells } = state;
  const cardAt = (at: Place | null): Card | null => (at && cells[indexOf(at, deck.ranks)]) ?? null;
  const isAces = (at: Place): boolean => at.row === TRAY || at.place === 0;
  if (from && isAces(from)) return { code: "ace-goes-to-head" };
  if (isAces(to))
    return { code: acesPlaced(state) ? (from ? "place-is-taken" : "ace-is-fixed") : "no-ace-taken" };
  if (!acesPlaced(state)) return { code: "aces-first" };

  const held = cardAt(from);
  const touched = cardAt(to);
  if (held && touched) return { code: "place-is-taken" };
  const card = held ?? touched;
  if (fill === "right" && expectsAceToCall(state, card, to)) return { code: "ace-does-not-call" };
  if (held && fillersOf(state, to).length > 0)
    return { code: "gap-takes-another", card: fillersOf(state, to)[0] };
  if (!touched) return { code: "dead-gap" };
  const isKing = rankOf(touched) === deck.ranks;
  return { code: isKing && fill === "right" ? "king-needs-last-place" : "no-gap-for-card", card: touched };
}

/** Whether the player is trying the rule `left`: a 2 into the gap after its ace. */
function expectsAceToCall({ cells, heads, deck }: GapsState, card: Card | null, to: Place): boolean {
  if (!card) return to.place === 1;
  const row = heads.indexOf(suitOf(card)) + 1;
  return rankOf(card) === 2 && cells[indexOf({ row, place: 1 }, deck.ranks)] === null;
}
