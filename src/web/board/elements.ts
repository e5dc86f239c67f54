import type { Place } from "../../cards/place.ts";
import { spotId } from "../state/overlay.ts";

// Finding the buttons of the table in the page.

export const spotElement = (at: Place): HTMLElement | null => document.getElementById(spotId(at));

export const pieceId = ({ row, place }: Place): string => `piece-${row}-${place}`;

/** Motion goes on this, so that the button stays where a finger expects it. */
export function cardElement(at: Place): HTMLElement | null {
  const piece = document.getElementById(pieceId(at));
  return piece?.classList.contains("card") ? piece : null;
}

export function placeOf(element: EventTarget | null): Place | null {
  const match = element instanceof HTMLButtonElement && /^spot-(\d+)-(\d+)$/.exec(element.id);
  return match ? { row: Number(match[1]), place: Number(match[2]) } : null;
}

/** One listener serves all the buttons, which are then quicker to draw. */
export function onSpots<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (at: Place, event: WindowEventMap[Type]) => unknown,
): void {
  addEventListener(type, (event) => {
    const at = placeOf(event.target);
    if (at) listener(at, event);
  });
}

export const centreOf = (box: DOMRect): { x: number; y: number } => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});
