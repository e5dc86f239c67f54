import { type Place, ROWS } from "../../cards/place.ts";
import { cellAt, TRAY } from "../../play/game.ts";
import { dialog } from "../state/address.ts";
import { stopAutoplay } from "../state/autoplay.ts";
import { giveHint } from "../state/help.ts";
import { cancelSelection, redoMove, tapAt, undoMove } from "../state/input.ts";
import { board } from "../state/table.ts";
import { placeOf, spotElement } from "./spots.ts";
import { cursor } from "./view.ts";

const isButton = (at: Place): boolean => spotElement(at) instanceof HTMLButtonElement;

/** The places that a key would lead to, nearest first. The tray counts as lying under the last row. */
function candidates(key: string, { row, place }: Place): Place[] {
  const line = (row === TRAY ? board.value.tray : board.value.rows[row - 1]).map(({ at }) => at);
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
      return row === TRAY ? [cursor.value] : [{ row: Math.max(1, row - 1), place }];
    default:
      return row === ROWS.length
        ? board.value.tray.map(({ at }) => at)
        : [{ row: row === TRAY ? TRAY : row + 1, place }];
  }
}

function moveFocus(key: string): void {
  const from = placeOf(document.activeElement);
  const to = from ? candidates(key, from).find(isButton) : cursor.value;
  if (to) spotElement(to)?.focus();
}

function takeFromTray(place: number): void {
  const at = { row: TRAY, place };
  if (!cellAt(board.value, at)?.card) return;
  tapAt(at);
  if (!placeOf(document.activeElement)) spotElement(cursor.value)?.focus();
}

function cancel(): void {
  stopAutoplay();
  cancelSelection();
}

function actionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (letter === "z" && !shiftKey) return undoMove;
  if (letter === "z" || letter === "y") return redoMove;
  if (ctrlKey || metaKey) return undefined;
  if (/^(Arrow|Home$|End$)/.test(key)) return () => moveFocus(key);
  if (/^[1-4]$/.test(key)) return () => takeFromTray(Number(key));
  return letter === "h" ? giveHint : key === "Escape" ? cancel : undefined;
}

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    const action = dialog.value ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
