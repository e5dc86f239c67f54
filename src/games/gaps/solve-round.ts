import { adviseInSlices } from "./advice.ts";
import { isCardMove, type Line } from "./moves.ts";
import { startsWithTwos } from "./position.ts";
import { type GapsState, play } from "./rules.ts";
import { decideInSlices } from "./ruling.ts";
import type { Budget, RoundSolution } from "./solution.ts";
import { finish } from "./solver/meter.ts";

/** What the library and the command answer: the verdict, and with a redeal left and no win the round's best. */
export function solveRound(state: GapsState, budget: Budget): RoundSolution {
  const spell = (line: Line) => ({
    suits: line.reduce(play, state).heads.join(""),
    moves: line.filter(isCardMove),
  });
  if (state.redeals === 0) {
    const { verdict, line, nodes } = finish(decideInSlices(state, budget));
    return line ? { verdict: "winnable", ...spell(line), nodes } : { verdict, nodes };
  }
  const { verdict, line, score, proven, nodes } = finish(adviseInSlices(state, () => budget));
  const { suits, moves } = spell(line);
  if (verdict === "winnable") return { verdict, suits, moves, nodes };
  return { verdict, nodes, best: { score, proven, ...(!startsWithTwos(state.fill) && { suits }), moves } };
}
