import { adviseInSlices, bestInAnyOrder } from "./advice.ts";
import type { Effort } from "./effort.ts";
import { isCardMove, type Line, lineOf } from "./moves.ts";
import { startsWithTwos } from "./position.ts";
import { type GapsState, play } from "./rules.ts";
import { decideInSlices } from "./ruling.ts";
import { fullScore } from "./settling.ts";
import type { Best, Budget, RoundSolution, Route } from "./solution.ts";
import { MOST_CARDS } from "./solver/aim.ts";
import { finish } from "./solver/meter.ts";

const suitsAfter = (state: GapsState, line: Line): string => line.reduce(play, state).heads.join("");

const routeOf = (state: GapsState, line: Line): Route => ({
  ...(!startsWithTwos(state.fill) && { suits: suitsAfter(state, line) }),
  moves: line.filter(isCardMove),
});

const won = (state: GapsState, line: Line, nodes: number): RoundSolution => ({
  verdict: "winnable",
  suits: suitsAfter(state, line),
  moves: line.filter(isCardMove),
  nodes,
});

function decide(state: GapsState, budget: Budget): RoundSolution {
  const { verdict, line, nodes } = finish(decideInSlices(state, budget));
  return line ? won(state, line, nodes) : { verdict, nodes };
}

/** What the library and the command answer: the verdict, and with a redeal left and no win `best` and `advice`. */
export function solveRound(state: GapsState, budget: Budget): RoundSolution {
  if (state.redeals === 0) return decide(state, budget);
  // The advice comes first and takes no more than a hint, in case the verdict takes all the time that there is.
  const asForHint = ({ nodes }: Effort): Budget => ({
    ...budget,
    nodes: Math.min(nodes, budget.nodes ?? nodes),
  });
  const { verdict, line, score, chance, nodes } = finish(adviseInSlices(state, asForHint));
  if (verdict === "winnable") return won(state, line, nodes);
  const solution = verdict === "unknown" ? decide(state, budget) : { verdict, nodes };
  if (solution.verdict === "winnable") return solution;

  const route = routeOf(state, line);
  const found = finish(bestInAnyOrder(state, budget, MOST_CARDS));
  if (found.score === fullScore(state.deck)) return won(state, lineOf(state, found), solution.nodes);
  const best: Best = found.score >= score ? found : { score, proven: false, ...route };
  return {
    verdict: best.proven ? "unwinnable" : solution.verdict,
    nodes: solution.nodes,
    best,
    // Rounded down, so that it never reads as a certainty.
    advice: { chance: Math.floor(1000 * chance) / 1000, ...route },
  };
}
