import { type Line, lineOf, mayReorderAces, withFreeAces } from "./moves.ts";
import type { GapsState } from "./rules.ts";
import type { Budget } from "./solution.ts";
import type { Sliced } from "./solver/meter.ts";
import { solveInSlices } from "./solver/solve.ts";

/** Whether a position can be won without a redeal. `wrong-aces`: only with the aces in another order. */
export type Ruling = { readonly nodes: number } & (
  | { readonly verdict: "winnable" | "wrong-aces"; readonly line: Line }
  | { readonly verdict: "unwinnable" | "unknown"; readonly line: null }
);

/** The aces keep their rows if that wins. While they may still move, a loss must hold for every order. */
export function* decideInSlices(state: GapsState, budget: Budget): Sliced<Ruling> {
  const own = yield* solveInSlices(state, budget);
  if (own.verdict === "winnable") return { verdict: "winnable", line: lineOf(state, own), nodes: own.nodes };
  if (own.verdict === "unknown" || !mayReorderAces(state)) return { ...own, line: null };
  const rest = { ...budget, nodes: (budget.nodes ?? Infinity) - own.nodes };
  const open = yield* solveInSlices(withFreeAces(state), rest);
  const nodes = own.nodes + open.nodes;
  if (open.verdict === "winnable") return { verdict: "wrong-aces", line: lineOf(state, open), nodes };
  return { verdict: open.verdict, line: null, nodes };
}
