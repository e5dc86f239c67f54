import { indexOf, type Place, ROWS } from "../../cards/place.ts";
import { type Board, type Cell, type Look, TRAY } from "../../engine/board.ts";
import type { Choice, Refusal } from "../../engine/game.ts";
import {
  type Face,
  isKing,
  knownHeads,
  legalMoves,
  misfit,
  phaseOf,
  type RimpiattinoMove,
  type RimpiattinoState,
  WIDTH,
} from "./rules.ts";

// Turns a position into the cells that the page draws, and the moves that a tap can make.

const LOOKS: Record<Face, Look> = { down: "down", placed: "plain", right: "plain", wrong: "wrong" };

export function boardOf(state: RimpiattinoState, faceUp: boolean): Board {
  const heads = knownHeads(state.heads);
  const cell = (at: Place): Cell => {
    if (at.place === 0) return { at, card: null, look: "sign", suit: heads[at.row - 1] };
    const index = indexOf(at, WIDTH);
    const look = LOOKS[state.faces[index]];
    if (look !== "down") return { at, card: state.tableau[index], look };
    return faceUp ? { at, card: state.tableau[index], look: "unplaced" } : { at, card: null, look };
  };
  return {
    rows: ROWS.map((row) => Array.from({ length: WIDTH + 1 }, (_, place) => cell({ row, place }))),
    tray: state.reserve.map((card, i) => ({
      at: { row: TRAY, place: i + 1 },
      card,
      look: isKing(card) ? "spent" : "plain",
    })),
  };
}

export function choices(state: RimpiattinoState): Choice<RimpiattinoMove>[] {
  return legalMoves(state).map((move) => {
    if ("turn" in move) return { from: move.turn, to: move.turn, move, oneTap: "always" };
    const from = { row: TRAY, place: state.reserve.indexOf(move.card) + 1 };
    return { from, to: { row: move.row, place: move.place }, move, oneTap: "quick" };
  });
}

export function refusal(state: RimpiattinoState, from: Place | null, to: Place): Refusal {
  const touched = to.row === TRAY && state.reserve[to.place - 1];
  if (touched && isKing(touched)) return { code: "king", card: touched };
  if (phaseOf(state) === "last-chance") return { code: "already-turned" };
  if (from?.row !== TRAY) return { code: "no-card-taken" };
  const card = state.reserve[from.place - 1];
  return { code: (to.row !== TRAY && misfit(state.heads, card, to)) || "wrong-place", card };
}
