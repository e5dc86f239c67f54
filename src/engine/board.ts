import type { Card, Suit } from "../cards/card.ts";
import type { Place } from "../cards/place.ts";

/** The cards that wait beside the rows are row 0 of the board. */
export const TRAY = 0;

/** What the player may see. A face-down card is not in it. */
export interface Board {
  /** Each row starts with its head, which is place 0. Where the rows have no heads, they start with place 1. */
  readonly rows: readonly (readonly Cell[])[];
  readonly tray: readonly Cell[];
  /** For a tray that the view's styles lay out: the shapes that they can give it. The page takes the roomiest. */
  readonly trayShapes?: readonly TrayShape[];
}

/** In cards of full size. */
export type TrayShape = readonly [columns: number, lines: number];

export interface Cell {
  readonly at: Place;
  readonly card: Card | null;
  readonly look: Look;
  /** On a head that shows a suit in place of a card. */
  readonly suit?: Suit | null;
  /** The cards that a gap takes. */
  readonly wants?: readonly Card[];
  /** In a view's own words: the place, and what it holds if no card is in sight there. */
  readonly name?: string;
  readonly caption?: string;
}

/** A head that holds no card is a `sign`, or `pencilled` while its suit binds nobody. */
export type Look =
  "plain" | "down" | "unplaced" | "settled" | "spent" | "wrong" | "gap" | "dead" | "sign" | "pencilled";

export const isSign = ({ look }: Cell): boolean => look === "sign" || look === "pencilled";

/** Otherwise each row starts with a place for a card. */
export const hasSigns = ({ rows }: Board): boolean => isSign(rows[0][0]);

/** 0, or 1 where the rows have no heads. */
export const firstPlace = ({ rows }: Board): number => rows[0][0].at.place;

export function cellAt(board: Board, { row, place }: Place): Cell | undefined {
  return row === TRAY ? board.tray[place - 1] : board.rows[row - 1]?.[place - firstPlace(board)];
}

export const cellsOf = (board: Board): Cell[] => [...board.rows.flat(), ...board.tray];
