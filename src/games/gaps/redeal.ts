import type { Card } from "../../cards/card.ts";
import { ROWS } from "../../cards/place.ts";
import { hashText, shuffleInPlace } from "../../cards/shuffle.ts";
import { isRowComplete, type Position, positionKey, runOf, settledPlaces } from "./position.ts";

type Fate = "kept" | "gap" | "dealt";

function fatesOf(position: Position, row: number): Fate[] {
  const fates = settledPlaces(position, row).map((settled): Fate => (settled ? "kept" : "dealt"));
  if (isRowComplete(position, row)) return fates;
  const { from, length } = runOf(position, row);
  fates[from === "ace" ? length : fates.length - 1 - length] = "gap";
  return fates;
}

/**
 * Each row keeps its run, with a gap beside it; the other cards are shuffled into the other places.
 * In a game the position alone decides the shuffle. Saves replay it, so its results may never change.
 * Another `salt` gives another shuffle, for simulations.
 */
export function redeal(position: Position, salt = 0): (Card | null)[] {
  const fates = ROWS.flatMap((row) => fatesOf(position, row));
  const loose = position.cells.filter((cell, index) => cell !== null && fates[index] !== "kept");
  const key = positionKey(position);
  shuffleInPlace(loose, hashText(key, salt), hashText(key, 1));
  let dealt = 0;
  return fates.map((fate, index) => {
    if (fate === "kept") return position.cells[index];
    return fate === "gap" ? null : loose[dealt++];
  });
}
