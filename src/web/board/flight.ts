import { type Place, samePlace } from "../../cards/place.ts";
import { type Board, cellAt, cellsOf, TRAY } from "../../engine/board.ts";
import type { AppState } from "../state/app.ts";
import type { BoardState } from "./state.ts";
import { cardElement, centreOf, spotElement } from "./elements.ts";

export const FLIGHT = {
  id: "flight",
  duration: 220,
  easing: "cubic-bezier(0.2, 0.7, 0.3, 1)",
  // The compositor may start an animation later than the frame that the page is drawing. That frame would show its end.
  fill: "backwards",
} as const;

export interface Flight {
  readonly from: Place;
  readonly to: Place;
  /** The card did not show before: it turns over on its way. */
  readonly flips: boolean;
}

export function flightsBetween(before: Board, after: Board): Flight[] {
  const old = cellsOf(before);
  const changed = cellsOf(after).filter((cell) => cell !== cellAt(before, cell.at));
  const uncovered = changed.find(({ at }) => cellAt(before, at)?.look === "down");
  return changed.flatMap(({ at, card }) => {
    if (!card || cellAt(before, at)?.card === card) return [];
    const source = old.find((cell) => cell.card === card);
    const from = source?.at ?? (at.row === TRAY ? uncovered?.at : at) ?? at;
    return [{ from, to: at, flips: !source }];
  });
}

export const boxOf = ({ released }: BoardState, at: Place): DOMRect | undefined =>
  released && samePlace(released.at, at)
    ? released.box
    : (spotElement(at) ?? document.querySelector(".status"))?.getBoundingClientRect();

/** The transform that lays the card of a place over another box. */
export function layOver(at: Place, other: DOMRect | undefined, flips?: boolean): string | undefined {
  const box = spotElement(at)?.getBoundingClientRect();
  if (!other || !box) return undefined;
  const [start, end] = [centreOf(other), centreOf(box)];
  const scale = Math.min(Math.sqrt((other.width * other.height) / (box.width * box.height)), 2.4);
  return `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(${flips ? 0 : scale}, ${scale})`;
}

/** Flies the card of a place home from `transform`. */
export function fly(at: Place, transform: string | undefined): void {
  const card = cardElement(at);
  if (!card || !transform) return;
  // Raised by a class: animating z-index would draw every frame of the flight on the main thread.
  card.classList.add("flying");
  const flight = card.animate([{ transform, offset: 0 }], FLIGHT);
  // It may have been sent on again meanwhile.
  flight.onfinish = flight.oncancel = () =>
    card.classList.toggle(
      "flying",
      card.getAnimations().some(({ id }) => id === FLIGHT.id),
    );
}

/** Runs what a drop means. If that moves nothing, the card flies home. */
export function noteRelease(
  { shown, prefersStillness }: AppState,
  boardState: BoardState,
  at: Place,
  box: DOMRect,
  act: () => void,
): void {
  const before = shown.state.value;
  act();
  if (shown.state.value !== before) boardState.released = { at, box };
  else if (!prefersStillness()) fly(at, layOver(at, box));
}
