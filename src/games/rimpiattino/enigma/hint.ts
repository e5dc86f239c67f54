import type { Layout } from "../../../cards/card.ts";
import { type Arrangement, fits, type Heads, headsOf } from "../../../cards/suits.ts";
import { winningArrangements } from "../arrangements.ts";
import { type EnigmaState, supposedHeads } from "./game.ts";
import { hasRowsOf, crossedCellOf, type GridCell, stillOpen } from "./notes.ts";
import { type Ring, ringsUnder, shortestFirst } from "../rings.ts";
import { knownHeads } from "../rules.ts";

export type EnigmaHint =
  | { readonly kind: "ring"; readonly ring: Ring }
  /** Cards were played, or suits set, in rows that cannot win. `ring` is there if those suits alone make one. */
  | { readonly kind: "wrong-rows"; readonly ring?: Ring }
  | { readonly kind: "wrong-cross"; readonly cell: GridCell }
  /** Every ring has been shown, and this arrangement is left. */
  | { readonly kind: "answer"; readonly suits: Arrangement }
  | { readonly kind: "unwinnable" };

/** `found` holds the heads of the rings that the player knows. A typed layout may have any number of solutions. */
export function enigmaHint(layout: Layout, state: EnigmaState, found: readonly Heads[]): EnigmaHint {
  const winning = winningArrangements(layout);
  const reachable = winning.filter((suits) => fits(suits, state.heads));
  if (winning.length > 0 && reachable.length === 0)
    return { kind: "wrong-rows", ring: ringsUnder(layout, knownHeads(state.heads))[0] };
  if (reachable.length > 0 && reachable.every((suits) => crossedCellOf(state, suits)))
    return { kind: "wrong-cross", cell: crossedCellOf(state, reachable[0])! };

  const open = stillOpen(state, found);
  const supposed = supposedHeads(state);
  /** Ranks rings of one length: first one that refutes the player's choice, then those that rule out most. */
  const usefulness = ({ heads }: Ring): number =>
    hasRowsOf(supposed, heads) ? open.length + 1 : open.filter((suits) => fits(suits, heads)).length;
  const [ring] = open
    .flatMap((suits) => ringsUnder(layout, headsOf(suits)))
    .sort((a, b) => shortestFirst(a, b) || usefulness(b) - usefulness(a));
  if (ring) return { kind: "ring", ring };
  return open.length > 0 ? { kind: "answer", suits: open[0] } : { kind: "unwinnable" };
}
