import { mayReorderAces, withFreeAces } from "./moves.ts";
import { type GapsState, moveCard } from "./rules.ts";
import { fullScore } from "./settling.ts";
import type { Best, Budget, RoundSolution, Solution } from "./solution.ts";
import { bestOfRound } from "./solver/best.ts";
import { solve } from "./solver/solve.ts";

/** A short search for the best comes first, in case the verdict takes all the time that there is. */
const FIRST_LOOK_NODES = 2000;

/** The aces keep their rows if that wins. While they may still move, a loss must hold for every order. */
function solveState(state: GapsState, budget: Budget): Solution {
  const asPlaced = solve(state, budget);
  if (asPlaced.verdict !== "unwinnable" || !mayReorderAces(state)) return asPlaced;
  const nodes = (budget.nodes ?? Infinity) - asPlaced.nodes;
  const inAnyOrder = solve(withFreeAces(state), { ...budget, nodes });
  return { ...inAnyOrder, nodes: asPlaced.nodes + inAnyOrder.nodes };
}

/** What the library and the command answer: the verdict, and with a redeal left and no win the round's best. */
export function solveRound(state: GapsState, budget: Budget): RoundSolution {
  if (state.redeals === 0) return solveState(state, budget);
  const position = mayReorderAces(state) ? withFreeAces(state) : state;
  const firstLook = bestOfRound(position, {
    ...budget,
    nodes: Math.min(FIRST_LOOK_NODES, budget.nodes ?? Infinity),
  });
  const solution = solveState(state, budget);
  if (solution.verdict === "winnable") return solution;

  const found: Best = firstLook.proven ? firstLook : bestOfRound(position, budget);
  const best = found.score >= firstLook.score ? found : firstLook;
  const { nodes } = solution;
  if (best.score < fullScore(state.deck))
    return { verdict: best.proven ? "unwinnable" : solution.verdict, nodes, best };
  // The second search has found the win that the first one missed.
  const suits = best.suits ?? best.moves.reduce(moveCard, state).heads.join("");
  return { verdict: "winnable", suits, moves: best.moves, nodes };
}
