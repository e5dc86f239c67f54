import type { Card, Suit } from "../cards/card.ts";
import type { Place } from "../cards/place.ts";
import type { GapsMove, GapsState } from "../games/gaps/rules.ts";
import type { Misfit, RimpiattinoMove, RimpiattinoState } from "../games/rimpiattino/rules.ts";
import type { Setup } from "./setup.ts";

export type State = RimpiattinoState | GapsState;
export type Move = RimpiattinoMove | GapsMove;
export type Outcome = "playing" | "won" | "lost";

/** The reserve, or the aces still to place, is row 0 of the board. */
export const TRAY = 0;

/** All that the table needs of a game. The table itself knows no rule. */
export interface Game<S extends State = State, M extends Move = Move> {
  start(setup: Setup): S;
  /** Throws on an illegal move. */
  play(state: S, move: M): S;
  outcome(state: S): Outcome;
  canUndo(before: S, move: M, after: S): boolean;
  board(state: S): Board;
  choices(state: S): Choice[];
  /** Why nothing can happen at `to`, with `from` selected or dragged. */
  refusal(state: S, from: Place | null, to: Place): Refusal;
}

/** What the player may see. A face-down card is not in it. */
export interface Board {
  /** Each row starts with its head, so `rows[row - 1][place]` is that place. */
  readonly rows: readonly (readonly Cell[])[];
  readonly tray: readonly Cell[];
  readonly trayHolds: "reserve" | "aces";
  readonly task: "play" | "last-chance" | "place-aces" | "fill-gap" | "redeal" | "none";
}

export interface Cell {
  readonly at: Place;
  readonly card: Card | null;
  readonly look: Look;
  /** On a head that shows a suit in place of a card. */
  readonly suit?: Suit | null;
  /** The cards that a gap takes. */
  readonly wants?: readonly Card[];
}

export type Look = "plain" | "down" | "unplaced" | "settled" | "spent" | "wrong" | "gap" | "dead" | "sign";

/** A legal move, as the two places that the player joins to make it. */
export interface Choice {
  readonly from: Place;
  readonly to: Place;
  readonly move: Move;
  /** When it is the only one there: does a tap on either end make it, or on `from` in quick play, or neither? */
  readonly oneTap: "always" | "quick" | "never";
}

export type Refusal =
  | {
      readonly code: Misfit | "gap-takes-another" | "no-gap-for-card" | "king-needs-last-place";
      readonly card: Card;
    }
  | {
      readonly code:
        | "king"
        | "no-card-taken"
        | "already-turned"
        | "aces-first"
        | "ace-goes-to-head"
        | "no-ace-taken"
        | "ace-is-fixed"
        | "ace-does-not-call"
        | "dead-gap"
        | "place-is-taken";
    };

export function cellAt(board: Board, { row, place }: Place): Cell | undefined {
  return row === TRAY ? board.tray[place - 1] : board.rows[row - 1]?.[place];
}

export const cellsOf = (board: Board): Cell[] => [...board.rows.flat(), ...board.tray];
