import { dealLayout, DECKS, nextDeal } from "../cards/deal.ts";
import type { Fill } from "./position.ts";
import { start } from "./rules.ts";
import { solve } from "./solver/solve.ts";

export type Grade = "easy" | "medium" | "hard";

/** The budget within which a new deal must be proven winnable. */
export const PROOF_NODES = 10_000;

/** The budget for hints and the live verdict. */
export const PLAY_NODES = 2_000_000;

export const solveDeal = (game: "lacune" | "buchi", fill: Fill, deal: number, nodes: number) =>
  solve(start(DECKS[game], dealLayout(game, deal), { fill }), { nodes });

/** The first deal from `from` upward that is proven winnable, and has `grade` if one is asked. */
export function findWinnableDeal(
  game: "lacune" | "buchi",
  fill: Fill,
  from: number,
  grade?: Grade,
): { deal: number; grade: Grade } {
  for (let deal = from; ; deal = nextDeal(deal)) {
    const { verdict, nodes } = solveDeal(game, fill, deal, PROOF_NODES);
    const found = nodes < 1500 ? "easy" : nodes < 4500 ? "medium" : "hard";
    if (verdict === "winnable" && (grade ?? found) === found) return { deal, grade: found };
  }
}
