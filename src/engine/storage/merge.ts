import { sameMove } from "../../cards/move.ts";
import { isUnfinished, type Save } from "../session.ts";
import type { ChosenSettings } from "./contents.ts";

export const isSameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A list takes the other's items, and a table of choices those it lacks. Any other choice in `own` stands. */
export function mergeSettings(own: ChosenSettings, theirs: ChosenSettings): ChosenSettings {
  const merged = Object.entries(own).map(([name, value]) => {
    const other = theirs[name];
    if (Array.isArray(value) && Array.isArray(other)) return [name, [...new Set([...value, ...other])]];
    const areTables = [value, other].every((one) => typeof one === "object" && one !== null);
    return [name, areTables ? Object.assign({}, value, other, value) : value];
  });
  return { ...theirs, ...Object.fromEntries(merged) };
}

/** Whether `later` is the same try, with all of the moves of `save` still on the table. */
export const contains = (later: Save, save: Save): boolean =>
  !save.begun ||
  ((save.tryId === null || later.tryId === save.tryId) &&
    save.moves.every((move, index) => sameMove(move, later.moves[index])));

/** Of two saves of one table: whether nothing is lost here when the one from a backup takes its place. */
export function goesOnFrom(theirs: Save, own: Save): boolean {
  if (!theirs.begun) return false;
  // A restart or a new game made here is not undone by the try that it gave up.
  if (!own.begun) return !own.previous?.tryId || theirs.playedSeq > own.storedSeq;
  if (theirs.playedSeq <= own.playedSeq) return false;
  if (!isUnfinished(own)) return theirs.tryId !== own.tryId || own.result !== "won";
  return contains(theirs, own) && (theirs.result === null || theirs.result === "won");
}
