import type { Position } from "../position.ts";
import type { Budget, Solution, Verdict } from "../solution.ts";
import { beamSearch } from "./beam.ts";
import { BestFirst } from "./best-first.ts";
import { Choices } from "./choices.ts";
import { WinGoal } from "./goal.ts";
import { Grid, type GridLine } from "./grid.ts";
import { realLine, spellOut } from "./lines.ts";
import { finish, Meter, type Sliced, withinBudget } from "./meter.ts";

/** A verdict. A win is retraced only for a caller who wants its moves. */
type Decision = { verdict: "unwinnable" | "unknown" } | { verdict: "winnable"; retrace: () => GridLine };

const won = (retrace: () => GridLine): Decision => ({ verdict: "winnable", retrace });

function* search(position: Position, meter: Meter): Sliced<Decision> {
  const grid = new Grid(position);
  if (grid.isWon()) return won(() => ({ suits: grid.suits(), moves: [] }));
  if (position.fill === "both") {
    const win = yield* beamSearch(position, meter);
    return win ? won(() => win) : { verdict: "unwinnable" };
  }
  const choices = new Choices(grid, position.fill === "montana");
  const bestFirst = new BestFirst(choices, new WinGoal(choices), meter);
  if (!(yield* bestFirst.search())) return { verdict: "unwinnable" };
  return won(() => realLine(position, bestFirst.retrace(), grid));
}

const decide = (position: Position, meter: Meter): Sliced<Decision> =>
  withinBudget(search(position, meter), { verdict: "unknown" });

export function* solveInSlices(position: Position, budget: Budget): Sliced<Solution> {
  const meter = new Meter(budget);
  const decision = yield* decide(position, meter);
  if (decision.verdict !== "winnable") return { verdict: decision.verdict, nodes: meter.nodes };
  // Under `montana` the shorter win may leave the suits in other rows.
  const { moves, end } = spellOut(position, decision.retrace(), (grid) => grid.isWon());
  return { verdict: "winnable", suits: end.suits(), moves, nodes: meter.nodes };
}

/** Decides whether a position can be won without a redeal. A free row may take any suit that is left. */
export const solve = (position: Position, budget: Budget = {}): Solution =>
  finish(solveInSlices(position, budget));

/** The verdict of `solve`, without the cost of its moves. */
export const verdictOf = (position: Position, budget: Budget): Verdict =>
  finish(decide(position, new Meter(budget))).verdict;
