import { type Place, ROWS } from "../../cards/place.ts";
import { type Board, cellAt, TRAY } from "../../engine/board.ts";
import type { AppState } from "../state/app.ts";
import type { BoardState } from "./state.ts";
import { onSpots, placeOf, spotElement } from "./elements.ts";

const isButton = (at: Place): boolean => spotElement(at) instanceof HTMLButtonElement;

/** The places that a key would lead to, nearest first. The tray counts as lying under the last row. */
function candidates(board: Board, cursor: Place, key: string, { row, place }: Place): Place[] {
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
const TURNED: Partial<Record<string, string>> = {
  ArrowUp: "ArrowLeft",
  ArrowDown: "ArrowRight",
  ArrowLeft: "ArrowUp",
  ArrowRight: "ArrowDown",
};

/** Stands in for `:focus-visible`, which Safari 15.0 lacks. The styles read the same class. */
const isKeyboardInUse = (): boolean => document.documentElement.classList.contains("keyboard");

/** The letter on the key, or on a keyboard of another alphabet the one that a Latin keyboard has there. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[^ -~]$/.test(key) && code.startsWith("Key") ? code.slice(-1) : key).toLowerCase();

export function listenToKeys(app: AppState, { cursor }: BoardState): void {
  function moveFocus(pressed: string): void {
    const key = (app.isUpright.value && TURNED[pressed]) || pressed;
    const from = placeOf(document.activeElement);
    const to = from
      ? candidates(app.shown.board.value, cursor.value, key, from).find(isButton)
      : cursor.value;
    if (to) spotElement(to)?.focus();
  }

  function takeFromTray(place: number): void {
    const at = { row: TRAY, place };
    if (!cellAt(app.shown.board.value, at)?.card) return;
    app.input.tapAt(at);
    if (!placeOf(document.activeElement)) spotElement(cursor.value)?.focus();
  }

  function cancel(): void {
    app.autoplay.stop();
    app.selection.clear();
  }

  function actionOf(event: KeyboardEvent): (() => unknown) | null | undefined {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const letter = letterOf(event);
    if (altKey) return undefined;
    if (letter === "z" && !shiftKey) return app.input.undoMove;
    if (letter === "z" || letter === "y") return app.input.redoMove;
    if (ctrlKey || metaKey) return undefined;
    if (/^(Arrow|Home$|End$)/.test(key)) return () => moveFocus(key);
    if (/^[1-4]$/.test(key)) return () => takeFromTray(Number(key));
    return letter === "h" ? app.shown.view.value.hint?.() : key === "Escape" ? cancel : undefined;
  }

  for (const type of ["keydown", "pointerdown"])
    addEventListener(
      type,
      () => document.documentElement.classList.toggle("keyboard", type === "keydown"),
      true,
    );
  onSpots("focusin", (at) => {
    if (at.row !== TRAY) cursor.value = at;
    if (isKeyboardInUse()) app.selection.peeked.value = at;
  });
  onSpots("focusout", () => (app.selection.peeked.value = null));
  addEventListener("keydown", (event) => {
    const action = app.dialogs.current.value ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
