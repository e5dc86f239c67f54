import { nextDeal } from "../../cards/deal.ts";
import { dealLayout, DECKS } from "./deals.ts";
import type { Fill } from "./position.ts";
import { start } from "./rules.ts";
import type { Solution } from "./solution.ts";
import { solve } from "./solver/solve.ts";

export type Grade = "easy" | "medium" | "hard";

type Game = "lacune" | "buchi";

/** The budget within which a new deal must be proven winnable. Trying the next deal beats searching on. */
export const PROOF_NODES = 3000;

/** The budget for hints and the live verdict. A larger budget only continues the search of a smaller one. */
export const PLAY_NODES = 2_000_000;

/** The longest solutions of an easy and of a medium deal. They cut the proven deals into thirds. */
const MOST_MOVES = {
  lacune: { oneWay: [98, 108], both: [58, 64] },
  buchi: { oneWay: [63, 70], both: [37, 41] },
} as const;

/** A longer solution parks more cards on their way home, so the player has to plan further ahead. */
function gradeOf(game: Game, fill: Fill, moves: number): Grade {
  const [easy, medium] = MOST_MOVES[game][fill === "both" ? "both" : "oneWay"];
  if (moves <= easy) return "easy";
  return moves <= medium ? "medium" : "hard";
}

/** Solves a numbered deal with the suits open. */
export function solveDeal(game: Game, fill: Fill, deal: number, nodes: number): Solution {
  return solve(start(DECKS[game], dealLayout(game, deal), { fill }), { nodes });
}

/** The first deal from `from` upward, wrapping round, that is proven winnable and has `grade` if one is asked. */
export function findWinnableDeal(
  game: Game,
  fill: Fill,
  from: number,
  grade?: Grade,
): { deal: number; grade: Grade } {
  for (let deal = from; ; deal = nextDeal(deal)) {
    const solution = solveDeal(game, fill, deal, PROOF_NODES);
    if (solution.verdict !== "winnable") continue;
    const found = gradeOf(game, fill, solution.moves.length);
    if (found === (grade ?? found)) return { deal, grade: found };
  }
}
