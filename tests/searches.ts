import { bestOfRound } from "../src/games/gaps/solver/best.ts";
import { solve } from "../src/games/gaps/solver/solve.ts";

/** The coach's solver, on this thread and with no clock. */
export const searches = {
  solve: async (position, { nodes }) => solve(position, { nodes }),
  best: async (position, { nodes }) => bestOfRound(position, { nodes }),
};
