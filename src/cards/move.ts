import { type Place, type Placement, samePlace } from "./place.ts";

type AnyMove = Placement | { readonly turn: Place } | { readonly redeal: true };

export function sameMove(a: AnyMove, b: AnyMove): boolean {
  if ("redeal" in a || "redeal" in b) return "redeal" in a && "redeal" in b;
  if ("turn" in a || "turn" in b) return "turn" in a && "turn" in b && samePlace(a.turn, b.turn);
  return a.card === b.card && samePlace(a, b);
}
