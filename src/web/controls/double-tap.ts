const WINDOW = 400;
const RADIUS = 24;

/**
 * Buttons come and go with the game. The second half of a double tap must not press the one
 * that has just taken the place of the first: a hint or a finished game cannot be taken back.
 */
export function ignoreStrayDoubleTaps(): void {
  let last: { event: MouseEvent; control: Element | null } | undefined;
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  addEventListener(
    "click",
    (event) => {
      const control = (event.target as Element).closest("button, dialog");
      // Not every phone counts taps as a desktop counts clicks.
      const isRepeat =
        event.detail > 1 ||
        (isTouch &&
          event.detail > 0 &&
          !!last &&
          event.timeStamp - last.event.timeStamp < WINDOW &&
          Math.hypot(event.x - last.event.x, event.y - last.event.y) < RADIUS);
      if (isRepeat && last?.control?.matches(":not(.spot)") && control !== last.control) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { event, control };
    },
    true,
  );
}
