// What a key means on the board. keyboard.ts listens and acts.

import { type Place, ROWS, samePlace } from "../../cards/place.ts";
import { type Board, cellsOf, TRAY } from "../../engine/board.ts";
import type { Choice } from "../../engine/game.ts";
import { targetsOf } from "../../engine/gesture.ts";

/** The places that a key would lead to, nearest first. The tray counts as lying under the last row. */
export function placesTowards(board: Board, cursor: Place, key: string, { row, place }: Place): Place[] {
  const line = (row === TRAY ? board.tray : board.rows[row - 1]).map(({ at }) => at);
  switch (key) {
    case "ArrowLeft":
      return line.filter((at) => at.place < place).reverse();
    case "ArrowRight":
      return line.filter((at) => at.place > place);
    case "Home":
      return line;
    case "End":
      return line.reverse();
    case "ArrowUp":
      return row === TRAY ? [cursor] : [{ row: Math.max(1, row - 1), place }];
    default:
      return row === ROWS.length
        ? board.tray.map(({ at }) => at)
        : [{ row: row === TRAY ? TRAY : row + 1, place }];
  }
}

/** Where the rows stand as columns, the key that leads the same way through them. */
export const TURNED: Partial<Record<string, string>> = {
  ArrowUp: "ArrowLeft",
  ArrowDown: "ArrowRight",
  ArrowLeft: "ArrowUp",
  ArrowRight: "ArrowDown",
};

/** The letter on the key, or on a keyboard of another alphabet the one that a Latin keyboard has there. */
export const letterOf = ({ key, code }: Pick<KeyboardEvent, "key" | "code">): string =>
  (/^[^ -~]$/.test(key) && code.startsWith("Key") ? code.slice(-1) : key).toLowerCase();

/**
 * The next place after `from`, in reading order and then round again, where a press plays: a legal place for the card
 * in hand, or else a card that can move. It spares a player who cannot see the marks a walk over the whole board.
 */
export function nextPlayable(
  board: Board,
  choices: readonly Choice[],
  held: Place | null,
  from: Place | null,
): Place | undefined {
  const playable = held ? targetsOf(choices, held) : choices.map((choice) => choice.from);
  const places = cellsOf(board).map(({ at }) => at);
  const start = from ? places.findIndex((at) => samePlace(at, from)) + 1 : 0;
  return [...places.slice(start), ...places.slice(0, start)].find((at) =>
    playable.some((other) => samePlace(at, other)),
  );
}
