import type { Place } from "../../cards/place.ts";
import { TRAY } from "../../engine/board.ts";
import { isKeyboardInUse, watchKeyboardUse } from "../parts/keyboard-use.ts";
import type { AppState } from "../state/app.ts";
import type { BoardState } from "./state.ts";
import { onSpots, placeOf, spotElement } from "./elements.ts";
import { letterOf, nextPlayable, placesTowards, TURNED } from "./keys.ts";

const isButton = (at: Place): boolean => spotElement(at) instanceof HTMLButtonElement;

export function listenToKeys(app: AppState, { cursor }: BoardState): void {
  function moveFocus(pressed: string): void {
    const key = (app.isUpright.value && TURNED[pressed]) || pressed;
    const from = placeOf(document.activeElement);
    const to = from
      ? placesTowards(app.shown.board.value, cursor.value, key, from).find(isButton)
      : cursor.value;
    if (to) spotElement(to)?.focus();
  }

  function focusNextPlayable(): void {
    const { board, choices } = app.shown;
    const to = nextPlayable(
      board.value,
      choices.value,
      app.overlay.inHand.value,
      placeOf(document.activeElement),
    );
    if (to) spotElement(to)?.focus();
  }

  function takeFromTray(place: number): void {
    const at = { row: TRAY, place };
    if (!isButton(at)) return;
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
    if (letter === "n") return focusNextPlayable;
    return letter === "h" ? app.shown.view.value.hint?.() : key === "Escape" ? cancel : undefined;
  }

  watchKeyboardUse();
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
