import { NEAPOLITAN, type Suit } from "../../../cards/card.ts";
import { ROWS } from "../../../cards/place.ts";
import type { Arrangement, Heads } from "../../../cards/suits.ts";
import { ARRANGEMENTS, arrangementsFitting } from "../arrangements.ts";
import { type EnigmaState, type Note, supposedHeads } from "./game.ts";
import { isRuledOut } from "../ruled-out.ts";
import { knownHeads } from "../rules.ts";

// Reading and writing Enigma's grid of suits by rows.

export interface GridCell {
  readonly suit: Suit;
  readonly row: number;
}

const NEXT_MARK = { open: "crossed", crossed: "chosen", chosen: "open" } as const;

export const isCrossed = ({ crossed }: EnigmaState, { suit, row }: GridCell): boolean =>
  crossed.includes(suit + row);

/** Whether cards already played, or suits set from the start, leave nothing to note here. */
export function isSettled({ heads }: EnigmaState, { suit, row }: GridCell): boolean {
  const real = knownHeads(heads);
  return real[row - 1] !== null || real.includes(suit);
}

export function markOf(state: EnigmaState, cell: GridCell): Note["mark"] {
  if (supposedHeads(state)[cell.row - 1] === cell.suit) return "chosen";
  return isCrossed(state, cell) ? "crossed" : "open";
}

/** The notes that open every cell again. */
export const erasures = (state: EnigmaState): Note[] =>
  NEAPOLITAN.suits
    .flatMap((suit) => ROWS.map((row) => ({ suit, row })))
    .filter((cell) => isCrossed(state, cell) || state.chosen[cell.row - 1] === cell.suit)
    .map((cell) => ({ mark: "open", ...cell }));

export const nextNote = (state: EnigmaState, { suit, row }: GridCell): Note => ({
  mark: NEXT_MARK[markOf(state, { suit, row })],
  suit,
  row,
});

/** The heads, with this suit in this row and in no other. */
export const withSuit = (heads: Heads, { suit, row }: GridCell): Heads =>
  heads.map((own, index) => (index === row - 1 ? suit : own === suit ? null : own));

/** Chooses for a row the next suit that is neither taken nor crossed out there, and after the last one none. */
export function nextSuitNote(state: EnigmaState, row: number): Note | null {
  const supposed = supposedHeads(state);
  const current = supposed[row - 1];
  const next = NEAPOLITAN.suits.find(
    (suit) => !supposed.includes(suit) && !isCrossed(state, { suit, row }) && (!current || suit > current),
  );
  if (next) return { mark: "chosen", suit: next, row };
  return current && { mark: "open", suit: current, row };
}

/** Whether these heads put a ring's suits in the ring's rows, and so make that ring. */
export const hasRowsOf = (heads: Heads, ringHeads: Heads): boolean =>
  ringHeads.every((suit, row) => suit === null || heads[row] === suit);

export const cellsOf = (suits: Arrangement): GridCell[] =>
  [...suits].map((suit, index) => ({ suit: suit as Suit, row: index + 1 }));

/** A cell of this arrangement that the notes cross out. */
export const crossedCellOf = (state: EnigmaState, suits: Arrangement): GridCell | undefined =>
  cellsOf(suits).find((cell) => isCrossed(state, cell) && !isSettled(state, cell));

/** The arrangements that are left by the cards played, the crosses, and the heads of the rings `found`. */
export const stillOpen = (state: EnigmaState, found: readonly Heads[]): Arrangement[] =>
  arrangementsFitting(state.heads).filter(
    (suits) => !crossedCellOf(state, suits) && !isRuledOut(suits, found),
  );

/** Whether the rings `found` rule a cell out, whatever the notes say. That is never so of the solution. */
export const leadsToRing = (found: readonly Heads[], { suit, row }: GridCell): boolean =>
  ARRANGEMENTS.every((suits) => suits[row - 1] !== suit || isRuledOut(suits, found));

/** Whether choosing a cell runs into a known ring, given the other notes. One of those may be the mistake. */
export function clashesWithNotes(state: EnigmaState, found: readonly Heads[], cell: GridCell): boolean {
  const ifChosen = withSuit(supposedHeads(state), cell);
  const hasCell = (suits: Heads | Arrangement): boolean => suits[cell.row - 1] === cell.suit;
  if (found.some((heads) => hasCell(heads) && hasRowsOf(knownHeads(ifChosen), heads))) return true;
  const open = stillOpen(state, found);
  // With nothing left, the fault may lie in any one cell.
  return open.length > 0 && !open.some(hasCell) && stillOpen(state, []).some(hasCell);
}
