import { type Place, samePlace } from "../../cards/place.ts";
import { cellsOf } from "../../engine/board.ts";
import type { AppState } from "../state/app.ts";
import type { BoardState } from "./state.ts";
import { noteRelease } from "./flight.ts";
import { cardElement, centreOf, onSpots, placeOf, spotElement } from "./elements.ts";

/** Pixels. A finger that moves less is tapping. */
const DRAG_THRESHOLD = 8;
/** A finger that lifts this near a card's edge is still on the card. */
const SLACK = 4;
const LONG_PRESS = 500;
/** The browser's own click follows a lift within this time, or never. */
const CLICK_DELAY = 500;

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * The nearest legal place that the card touches, or else the nearest of any kind.
 * A move that cannot be undone is never drawn to another row than the one where the card is let go.
 */
function landingPlace({ play, shown }: AppState, from: Place, card: DOMRect): Place | undefined {
  const { x, y } = centreOf(card);
  const touched = cellsOf(shown.board.value)
    .flatMap(({ at }) => {
      const box = spotElement(at)?.getBoundingClientRect();
      return box && overlap(box, card)
        ? [{ at, distance: Math.hypot(centreOf(box).x - x, centreOf(box).y - y) }]
        : [];
    })
    .sort((a, b) => a.distance - b.distance)
    .map(({ at }) => at);
  const isUndoable = (move: unknown): boolean =>
    play.game.value.canUndo(shown.state.value, move, play.game.value.play(shown.state.value, move));
  const attracts = (to: Place): boolean =>
    shown.choices.value.some(
      (choice) =>
        samePlace(choice.from, from) &&
        samePlace(choice.to, to) &&
        (to.row === touched[0].row || isUndoable(choice.move)),
    );
  return touched.find(attracts) ?? touched[0];
}

function isOver(at: Place, { clientX: x, clientY: y }: PointerEvent): boolean {
  const box = spotElement(at)?.getBoundingClientRect();
  return !!box && overlap(box, new DOMRect(x - SLACK, y - SLACK, 2 * SLACK, 2 * SLACK));
}

/** Browsers give no click for a finger that drifts or rests. As a click, a tap meets the guard against double taps. */
function click(at: Place, { clientX, clientY, timeStamp }: PointerEvent): void {
  const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
  // The finger's own time: a slow phone may come to the second half of a double tap late.
  spotElement(at)?.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: timeStamp }));
}

interface Press {
  follow(event: PointerEvent): void;
  /** Returns whether it has dealt with the press. A mouse's plain click is left to the browser. */
  release(event: PointerEvent): boolean;
}

function press(app: AppState, boardState: BoardState, at: Place, down: PointerEvent): Press {
  const { shown, selection, input } = app;
  const isMouse = down.pointerType === "mouse";
  const position = shown.state.value;
  const selectedBefore = selection.selected.value;
  const card = cardElement(at);
  const canDrag = shown.choices.value.some(({ from, to }) => samePlace(from, at) && !samePlace(to, at));
  let isDragging = false;

  const longPress = setTimeout(() => isMouse || (selection.peeked.value = at), LONG_PRESS);
  const isStill = ({ clientX, clientY }: PointerEvent): boolean =>
    Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_THRESHOLD;

  function follow(event: PointerEvent): void {
    if (!card || !canDrag || shown.state.value !== position) return;
    if (!isDragging && isStill(event)) return;
    if (!isDragging) {
      selection.select(at);
      // A card caught in flight must obey the finger.
      for (const flight of card.getAnimations()) flight.cancel();
    }
    isDragging = true;
    clearTimeout(longPress);
    const home = spotElement(at)!.getBoundingClientRect();
    // In hand a card takes the size of its destination, so that it covers one place and not three.
    const { width, height } = boardState.fit.peek();
    const scale = 1.1 * Math.min(1, width / home.width, Math.max(width, height) / home.height);
    const { x, y } = centreOf(home);
    card.classList.add("dragged");
    card.style.transform = `translate(${event.clientX - x}px, ${event.clientY - y}px) scale(${scale})`;
  }

  function finish(event: PointerEvent): void {
    if (!isMouse) selection.peeked.value = null;
    const isLifted = event.type === "pointerup";
    const isTap = isLifted && (isStill(event) || isOver(at, event));
    if (!isDragging || !card) return void (isTap && click(at, event));

    const box = card.getBoundingClientRect();
    card.classList.remove("dragged");
    card.style.transform = "";
    if (shown.state.value !== position) return;
    const to = isLifted && !isTap ? landingPlace(app, at, box) : undefined;
    if (to && !samePlace(to, at)) return noteRelease(app, boardState, at, box, () => input.dropAt(at, to));
    selection.select(selectedBefore);
    noteRelease(app, boardState, at, box, () => isTap && click(at, event));
  }

  return {
    follow,
    release(event) {
      clearTimeout(longPress);
      if (isMouse && !isDragging) return false;
      finish(event);
      return true;
    },
  };
}

/** The mouse events that a browser makes up after a touch would only delay the paint. */
export const forgoMouseEvents = (event: Event): void => void (event.cancelable && event.preventDefault());

export function listenToPointers(app: AppState, boardState: BoardState): void {
  const { selection, input } = app;
  const presses = new Map<number, Press>();
  /** A press that has been dealt with must not also click whatever now lies under the finger. */
  let ignoresClickUntil = 0;

  function release(event: PointerEvent): void {
    const ended = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (ended?.release(event)) ignoresClickUntil = event.timeStamp + CLICK_DELAY;
  }

  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted || event.detail === 0 || event.timeStamp >= ignoresClickUntil) return;
      ignoresClickUntil = 0;
      event.stopPropagation();
    },
    true,
  );
  addEventListener("pointerdown", (event) => {
    ignoresClickUntil = 0;
    const at = placeOf(event.target);
    if (at && event.isPrimary && event.button === 0)
      presses.set(event.pointerId, press(app, boardState, at, event));
  });
  addEventListener("pointermove", (event) => presses.get(event.pointerId)?.follow(event));
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  onSpots("click", input.tapAt);
  onSpots("contextmenu", (_, event) => event.preventDefault());
  onSpots("pointerover", (at, { pointerType }) => pointerType === "mouse" && (selection.peeked.value = at));
  onSpots("pointerout", () => (selection.peeked.value = null));
}
