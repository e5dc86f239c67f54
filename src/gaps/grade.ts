import { dealLayout, DECKS, nextDeal } from "../cards/deal.ts";
import type { Fill } from "./position.ts";
import { start } from "./rules.ts";
import { solve } from "./solver/solve.ts";

export type Grade = "easy" | "medium" | "hard";

/** The budget within which a new deal must be proven winnable. */
export const PROOF_NODES = 20_000;

/** The budget for hints and the live verdict. */
export const PLAY_NODES = 500_000;

/** The first deal from `from` upward that is proven winnable, and has `grade` if one is asked. */
export function findWinnableDeal(
  game: "lacune" | "buchi",
  fill: Fill,
  from: number,
  grade?: Grade,
): { deal: number; grade: Grade } {
  for (let deal = from; ; deal = nextDeal(deal)) {
    const position = start(DECKS[game], dealLayout(game, deal), { fill });
    const { verdict, nodes } = solve(position, { nodes: PROOF_NODES });
    const found = nodes < 2000 ? "easy" : nodes < 7000 ? "medium" : "hard";
    if (verdict === "winnable" && (grade ?? found) === found) return { deal, grade: found };
  }
}
