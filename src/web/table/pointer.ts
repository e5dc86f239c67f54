import { type Place, samePlace } from "../../cards/place.ts";
import { cellsOf } from "../../engine/board.ts";
import type { Table } from "../state/table.ts";
import type { Cloth } from "./cloth.ts";
import { noteRelease } from "./motion.ts";
import { cardElement, centreOf, spotElement } from "./spots.ts";

/** Pixels. A finger that moves less is tapping. */
const DRAG_THRESHOLD = 8;
const LONG_PRESS = 500;

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * The nearest legal place that the card touches, or else the nearest of any kind.
 * A move that cannot be undone is never drawn to another row than the one where the card is let go.
 */
function landingPlace({ game, state, board, choices }: Table, from: Place, card: DOMRect): Place | undefined {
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
  const isUndoable = (move: unknown): boolean =>
    game.value.canUndo(state.value, move, game.value.play(state.value, move));
  const attracts = (to: Place): boolean =>
    choices.value.some(
      (choice) =>
        samePlace(choice.from, from) &&
        samePlace(choice.to, to) &&
        (to.row === touched[0].row || isUndoable(choice.move)),
    );
  return touched.find(attracts) ?? touched[0];
}

function press(table: Table, cloth: Cloth, at: Place, down: PointerEvent): void {
  const { state, selected, choices, peeked, marks, select, tapAt, dropAt } = table;
  if (!down.isPrimary || down.button !== 0) return;
  cloth.swallowsClick = false;
  cloth.isTouch = down.pointerType === "touch";
  const position = state.value;
  const selectedBefore = selected.value;
  const card = cardElement(at);
  const canDrag = choices.value.some(({ from, to }) => samePlace(from, at) && !samePlace(to, at));
  const listening = new AbortController();
  let isDragging = false;

  const longPress = setTimeout(() => {
    if (down.pointerType === "mouse") return;
    peeked.value = at;
    cloth.swallowsClick = [...marks.value.values()].some((own) => own.includes("lit"));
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
    isDragging = cloth.swallowsClick = true;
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
    const to = event.type === "pointerup" ? landingPlace(table, at, box) : undefined;
    if (to && !samePlace(to, at)) return noteRelease(table, cloth, at, box, () => dropAt(at, to));
    select(selectedBefore);
    // A card let go where it lay was a shaky tap.
    noteRelease(table, cloth, at, box, () => to && tapAt(at));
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

export function pointerHandlers(table: Table, cloth: Cloth, at: Place): PointerHandlers {
  const { peeked, tapAt } = table;
  return {
    onPointerDown: (event) => press(table, cloth, at, event),
    onPointerEnter: (event) => void (event.pointerType === "mouse" && (peeked.value = at)),
    onPointerLeave: () => (peeked.value = null),
    // A finger has no use for the focus, and moving it delays the tap.
    onMouseDown: (event) => void (cloth.isTouch && event.preventDefault()),
    onContextMenu: (event) => event.preventDefault(),
    onClick(event) {
      const isFromKeyboard = event.detail === 0;
      if (isFromKeyboard || !cloth.swallowsClick) tapAt(at);
      cloth.swallowsClick = false;
    },
  };
}
