import { nextDeal } from "../../cards/deal.ts";
import { dealLayout, DECKS, type GapsId } from "./deals.ts";
import type { Fill } from "./position.ts";
import { start } from "./rules.ts";
import type { Solution } from "./solution.ts";
import { solve } from "./solver/solve.ts";

/** The budget within which a new deal must be proven winnable. Trying the next deal beats searching on. */
export const PROOF_NODES = 3000;

/** Solves a numbered deal with the suits open. */
export function solveDeal(game: GapsId, fill: Fill, deal: number, nodes: number): Solution {
  return solve(start(DECKS[game], dealLayout(game, deal), { fill }), { nodes });
}

/** The first deal from `from` upward, wrapping round, that is proven winnable. */
export function findWinnableDeal(game: GapsId, fill: Fill, from: number): number {
  let deal = from;
  while (solveDeal(game, fill, deal, PROOF_NODES).verdict !== "winnable") deal = nextDeal(deal);
  return deal;
}
