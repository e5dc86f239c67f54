import type { Place } from "../../cards/place.ts";
import { spotId } from "../state/overlay.ts";

// Finding the buttons of the table in the page.

export const spotElement = (at: Place): HTMLElement | null => document.getElementById(spotId(at));

/** Motion goes on this child, so that the button stays where a finger expects it. */
export const cardElement = (at: Place): HTMLElement | null => spotElement(at)?.querySelector(".card") ?? null;

export function placeOf(element: EventTarget | null): Place | null {
  const match = element instanceof Element && /^spot-(\d+)-(\d+)$/.exec(element.id);
  return match ? { row: Number(match[1]), place: Number(match[2]) } : null;
}

export const centreOf = (box: DOMRect): { x: number; y: number } => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});
