import { type Place, samePlace } from "../../../../cards/place.ts";
import type { Heads } from "../../../../cards/suits.ts";
import { hasRowsOf, type GridCell, markOf } from "../../enigma/notes.ts";
import type { EnigmaTable, Reasoning } from "./reasoning.ts";

// The steps of the guided puzzle. Each follows from the position and the notes, so undo and reload need no care.

const TWO: Place = { row: 1, place: 5 };
const FIVE: Place = { row: 1, place: 2 };
const RING: Heads = ["C", null, null, null];
const RULED_OUT: GridCell = { suit: "C", row: 1 };
const IN_ORDER = [
  { name: "chooseSwords", cell: { suit: "S", row: 3 } },
  { name: "chooseBatons", cell: { suit: "B", row: 4 } },
] as const;

/** `place` or `cell` is what to tap. */
export interface TutorialStep {
  readonly name:
    "take" | "unchoose" | "follow" | "cross" | "chooseSwords" | "chooseBatons" | "again" | "deduce";
  readonly place?: Place;
  readonly cell?: GridCell;
}

/** Null in any other puzzle, and while the player plays the cards, takes a hint or has a whole answer. */
export function tutorialStep(
  table: EnigmaTable,
  { trace, found, feedback, supposed }: Reasoning,
): TutorialStep | null {
  const state = table.state.value;
  if (table.setup.value.stage !== 1 || state.heads.some(Boolean)) return null;
  if (table.selection.selected.value || feedback.value || !supposed.value.includes(null)) return null;
  if (markOf(state, RULED_OUT) !== "crossed") {
    if (found.value.some((heads) => hasRowsOf(RING, heads))) return { name: "cross", cell: RULED_OUT };
    // A suit already chosen would take the chain somewhere else.
    const row = supposed.value.findIndex(Boolean) + 1;
    if (row > 0) return { name: "unchoose", cell: { suit: supposed.value[row - 1]!, row } };
    return trace.value ? { name: "follow", place: FIVE } : { name: "take", place: TWO };
  }
  if (trace.value) return null;
  const due = IN_ORDER.find(({ cell }) => markOf(state, cell) !== "chosen");
  if (!due) return { name: "deduce" };
  return markOf(state, due.cell) === "crossed" ? { name: "again", cell: due.cell } : due;
}

/** While the tutorial points at a card, taps elsewhere in the rows do nothing. */
export const isOffTarget = (step: TutorialStep | null, at: Place): boolean =>
  !!step?.place && !samePlace(step.place, at);
