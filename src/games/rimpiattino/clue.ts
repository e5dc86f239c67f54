import type { Layout } from "../../cards/card.ts";
import { type Arrangement, fits, type Heads, headsOf } from "../../cards/suits.ts";
import { winningArrangements } from "./arrangements.ts";
import { type EnigmaState, supposedHeads } from "./enigma.ts";
import { closes, crossOn, type GridCell, stillOpen } from "./notes.ts";
import { type Ring, ringsUnder, shortestFirst } from "./ruled-out.ts";
import { knownHeads } from "./rules.ts";

/** Enigma's hint. */
export type Clue =
  | { readonly kind: "ring"; readonly ring: Ring }
  /** The rows that are no longer free cannot win. There is a ring to show once their suits alone close one. */
  | { readonly kind: "astray"; readonly ring?: Ring }
  | { readonly kind: "wrong-cross"; readonly cell: GridCell }
  /** No ring is left to tell: this is what they leave. */
  | { readonly kind: "answer"; readonly suits: Arrangement }
  | { readonly kind: "unwinnable" };

/** `found` holds the heads of the rings that the player knows. A typed layout may have any number of solutions. */
export function clueFor(layout: Layout, state: EnigmaState, found: readonly Heads[]): Clue {
  const winning = winningArrangements(layout);
  const reachable = winning.filter((suits) => fits(suits, state.heads));
  if (winning.length > 0 && reachable.length === 0)
    return { kind: "astray", ring: ringsUnder(layout, knownHeads(state.heads))[0] };
  if (reachable.length > 0 && reachable.every((suits) => crossOn(state, suits)))
    return { kind: "wrong-cross", cell: crossOn(state, reachable[0])! };

  const open = stillOpen(state, found);
  const supposed = supposedHeads(state);
  /** Among rings of one length: one that the player's choice runs into, or else the one that rules out most. */
  const worth = ({ heads }: Ring): number =>
    closes(supposed, heads) ? open.length + 1 : open.filter((suits) => fits(suits, heads)).length;
  const [ring] = open
    .flatMap((suits) => ringsUnder(layout, headsOf(suits)))
    .sort((a, b) => shortestFirst(a, b) || worth(b) - worth(a));
  if (ring) return { kind: "ring", ring };
  return open.length > 0 ? { kind: "answer", suits: open[0] } : { kind: "unwinnable" };
}
