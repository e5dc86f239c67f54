import { type Card, cardOf } from "../../../cards/card.ts";
import { indexOf, type Place } from "../../../cards/place.ts";
import { TRAY } from "../../../engine/board.ts";
import { callersOf, whereIs } from "../board.ts";
import { type Position, runOf } from "../position.ts";
import type { GapsTable } from "./table.ts";

/** The card that would lengthen the row's run, if that ends at this place. An ace alone is a run that it may start. */
function extenderOf(position: Position, { row, place }: Place): Card[] {
  const { ranks } = position.deck;
  const suit = position.heads[row - 1];
  const { from, length } = runOf(position, row);
  const [end, next] = from === "ace" ? [length, length + 2] : [ranks + 1 - length, ranks - length];
  return suit && place === end && length < ranks - 1 ? [cardOf(next, suit)] : [];
}

/**
 * The cards that belong beside the one that is held or pointed at: those that call it, and the one that would extend
 * its run. On a touch screen, a tap that could not move a card points at it.
 */
export function neighboursPointedAt({ selection }: GapsTable, position: Position): Place[] {
  const at = selection.selected.value ?? selection.peeked.value ?? selection.message.value?.refusedAt;
  if (!at || at.row === TRAY) return [];
  const card = at.place > 0 && position.cells[indexOf(at, position.deck.ranks)];
  const neighbours = [...(card ? callersOf(position, card) : []), ...extenderOf(position, at)];
  return [...new Set(neighbours)].map((each) => whereIs(position, each));
}
