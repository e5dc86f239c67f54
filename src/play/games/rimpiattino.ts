import { suitOf } from "../../cards/card.ts";
import { indexOf, type Place, ROWS } from "../../cards/place.ts";
import {
  type Face,
  isKing,
  legalMoves,
  misfit,
  phaseOf,
  play,
  type RimpiattinoMove,
  type RimpiattinoState,
  rowsFor,
  start,
  WIDTH,
} from "../../games/rimpiattino/rules.ts";
import { type Board, type Cell, type Choice, type Game, type Look, type Refusal, TRAY } from "../game.ts";

const LOOKS: Record<Face, Look> = { down: "down", placed: "plain", right: "plain", wrong: "wrong" };

export function boardOf(state: RimpiattinoState, faceUp: boolean): Board {
  const cell = (at: Place): Cell => {
    if (at.place === 0) return { at, card: null, look: "sign", suit: state.heads[at.row - 1] };
    const index = indexOf(at, WIDTH);
    const look = LOOKS[state.faces[index]];
    if (look !== "down") return { at, card: state.tableau[index], look };
    return faceUp ? { at, card: state.tableau[index], look: "unplaced" } : { at, card: null, look };
  };
  const phase = phaseOf(state);
  return {
    rows: ROWS.map((row) => Array.from({ length: WIDTH + 1 }, (_, place) => cell({ row, place }))),
    tray: state.reserve.map((card, i) => ({
      at: { row: TRAY, place: i + 1 },
      card,
      look: isKing(card) ? "spent" : "plain",
    })),
    trayHolds: "reserve",
    task: phase === "playing" ? "play" : phase === "last-chance" ? phase : "none",
  };
}

function choices(state: RimpiattinoState): Choice[] {
  return legalMoves(state).map((move) => {
    if ("turn" in move) return { from: move.turn, to: move.turn, move, oneTap: "always" };
    const from = { row: TRAY, place: state.reserve.indexOf(move.card) + 1 };
    return { from, to: { row: move.row, place: move.place }, move, oneTap: "quick" };
  });
}

function refusal(state: RimpiattinoState, from: Place | null, to: Place): Refusal {
  if (to.row === TRAY && isKing(state.reserve[to.place - 1])) return { code: "king" };
  if (phaseOf(state) === "last-chance") return { code: "already-turned" };
  if (from?.row !== TRAY) return { code: "no-card-taken" };
  const card = state.reserve[from.place - 1];
  return { code: (to.row !== TRAY && misfit(state.heads, card, to)) || "wrong-place", card };
}

export const rimpiattino: Game<RimpiattinoState, RimpiattinoMove> = {
  start: ({ layout, options }) => start(layout, options.suits),
  play,
  outcome(state) {
    const phase = phaseOf(state);
    return phase === "last-chance" ? "playing" : phase;
  },
  canUndo: (before, move, after) =>
    "card" in move && rowsFor(before.heads, suitOf(move.card)).length === 1 && phaseOf(after) !== "won",
  board: (state) => boardOf(state, false),
  choices,
  refusal,
};
