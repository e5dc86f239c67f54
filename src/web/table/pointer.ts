import { type Place, samePlace } from "../../cards/place.ts";
import { cellsOf } from "../../play/game.ts";
import { selected } from "../state/attention.ts";
import { dropAt, select, tapAt } from "../state/input.ts";
import { board, choices, state } from "../state/table.ts";
import { noteRelease } from "./motion.ts";
import { cardElement, centreOf, spotElement } from "./spots.ts";
import { peeked } from "./view.ts";

/** Pixels. A finger that moves less is tapping. */
const DRAG_THRESHOLD = 8;
const LONG_PRESS = 500;

/** A drag or a long press ends with a click that is no tap. */
let swallowsClick = false;
let isTouch = false;

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The nearest legal place that the card touches, or else the nearest of any kind. */
function landingPlace(from: Place, card: DOMRect): Place | undefined {
  const { x, y } = centreOf(card);
  const touched = cellsOf(board.value)
    .flatMap(({ at }) => {
      const box = spotElement(at)?.getBoundingClientRect();
      return box && overlap(box, card)
        ? [{ at, distance: Math.hypot(centreOf(box).x - x, centreOf(box).y - y) }]
        : [];
    })
    .sort((a, b) => a.distance - b.distance)
    .map(({ at }) => at);
  const isLegal = (to: Place): boolean =>
    choices.value.some((choice) => samePlace(choice.from, from) && samePlace(choice.to, to));
  return touched.find(isLegal) ?? touched[0];
}

function press(at: Place, down: PointerEvent): void {
  if (!down.isPrimary || down.button !== 0) return;
  swallowsClick = false;
  isTouch = down.pointerType === "touch";
  const position = state.value;
  const selectedBefore = selected.value;
  const card = cardElement(at);
  const canDrag = choices.value.some(({ from, to }) => samePlace(from, at) && !samePlace(to, at));
  const listening = new AbortController();
  let isDragging = false;

  const longPress = setTimeout(() => {
    if (down.pointerType === "mouse" || board.value.task !== "fill-gap") return;
    swallowsClick = true;
    peeked.value = at;
  }, LONG_PRESS);

  function follow(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId || !card || !canDrag || state.value !== position) return;
    if (
      !isDragging &&
      Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_THRESHOLD
    )
      return;
    if (!isDragging) {
      select(at);
      // A card caught in flight must obey the finger.
      for (const flight of card.getAnimations()) flight.cancel();
    }
    isDragging = swallowsClick = true;
    clearTimeout(longPress);
    const home = spotElement(at)!.getBoundingClientRect();
    // In hand a card takes the size of its destination, so that it covers one place and not three.
    const scale = Math.min(1.1, (1.1 * spotElement({ row: 1, place: 1 })!.offsetWidth) / home.width);
    const { x, y } = centreOf(home);
    card.classList.add("dragged");
    card.style.transform = `translate(${event.clientX - x}px, ${event.clientY - y}px) scale(${scale})`;
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    clearTimeout(longPress);
    if (down.pointerType !== "mouse") peeked.value = null;
    if (!isDragging || !card) return;
    const box = card.getBoundingClientRect();
    card.classList.remove("dragged");
    card.style.transform = "";
    if (state.value !== position) return;
    const to = event.type === "pointerup" ? landingPlace(at, box) : undefined;
    if (to && !samePlace(to, at)) return noteRelease(at, box, () => dropAt(at, to));
    select(selectedBefore);
    // A card let go where it lay was a shaky tap.
    noteRelease(at, box, () => to && tapAt(at));
  }

  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

type PointerHandlers = Record<
  "onPointerDown" | "onPointerEnter" | "onPointerLeave",
  (event: PointerEvent) => void
> &
  Record<"onClick" | "onMouseDown" | "onContextMenu", (event: MouseEvent) => void>;

export function pointerHandlers(at: Place): PointerHandlers {
  return {
    onPointerDown: (event) => press(at, event),
    onPointerEnter: (event) => void (event.pointerType === "mouse" && (peeked.value = at)),
    onPointerLeave: () => (peeked.value = null),
    // A finger has no use for the focus, and moving it delays the tap.
    onMouseDown: (event) => void (isTouch && event.preventDefault()),
    onContextMenu: (event) => event.preventDefault(),
    onClick(event) {
      const isFromKeyboard = event.detail === 0;
      if (isFromKeyboard || !swallowsClick) tapAt(at);
      swallowsClick = false;
    },
  };
}
