import { sameMove } from "../../../../cards/move.ts";
import type { Note } from "../../enigma/game.ts";
import type { EnigmaTable } from "./reasoning.ts";

// The eraser and the last hint make several notes with one press, so undo and redo take those together.
// They stay separate moves, since a challenge link numbers a move among the legal ones.

const batchesOf = ({ session }: EnigmaTable) => (session.value.memo.batches ?? []) as readonly Note[][];

export function makeBatch(table: EnigmaTable, notes: Note[]): void {
  if (notes.length > 1)
    table.remember({ ...table.session.value.memo, batches: [...batchesOf(table), notes] });
  if (notes.length > 0) table.makeMoves(...notes);
}

/** The length of the longest batch that the last moves, or the next to redo, are. Otherwise 1. */
export function stepLength(table: EnigmaTable, direction: "undo" | "redo"): number {
  const { moves, undone } = table.session.value;
  const matching = batchesOf(table).filter((notes) => {
    const run = direction === "undo" ? moves.slice(-notes.length) : undone;
    return run.length >= notes.length && notes.every((note, i) => sameMove(note, run[i]));
  });
  return Math.max(1, ...matching.map(({ length }) => length));
}
