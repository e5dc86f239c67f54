import type { AppState } from "../state/app.ts";

const WINDOW = 400;
const RADIUS = 24;

/**
 * Buttons and cards come and go with the game. The second half of a double tap must not press the one
 * that has just taken the place of the first: a hint or a finished game cannot be taken back.
 */
export function ignoreStrayDoubleTaps({ shown }: AppState): void {
  let last: { event: MouseEvent; control: Element | null; position: unknown } | undefined;
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  // On the document, so that a click which pointer.ts swallows at the window is never counted.
  document.addEventListener(
    "click",
    (event) => {
      const control = (event.target as Element).closest("button, dialog, .backdrop");
      // Not every phone counts taps as a desktop counts clicks.
      const isRepeat =
        event.detail > 1 ||
        (isTouch &&
          event.detail > 0 &&
          !!last &&
          event.timeStamp - last.event.timeStamp < WINDOW &&
          Math.hypot(event.x - last.event.x, event.y - last.event.y) < RADIUS);
      const hasChanged = last?.control?.matches(".spot")
        ? control === last.control &&
          shown.state.peek() !== last.position &&
          event.timeStamp - last.event.timeStamp < WINDOW
        : !!last?.control && control !== last.control;
      if (isRepeat && hasChanged) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { event, control, position: shown.state.peek() };
    },
    true,
  );
}
