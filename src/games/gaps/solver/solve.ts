import { arrangementsOf, fits, headsOf } from "../../../cards/suits.ts";
import type { Position } from "../position.ts";
import type { Budget, Solution } from "../solution.ts";
import { beamSearch } from "./beam.ts";
import { BestFirst } from "./best-first.ts";
import { Choices } from "./choices.ts";
import { Grid, type Win } from "./grid.ts";
import { Meter, OutOfBudget, type Sliced } from "./meter.ts";
import { shorten } from "./shorten.ts";
import { moveTwos } from "./twos.ts";

export { MEMORY_CAP } from "./meter.ts";

/** A verdict. A win is spelt out only for a caller who wants its moves. */
type Decision = { verdict: "unwinnable" | "unknown" } | { verdict: "winnable"; spellOut: () => Win };

const found = (spellOut: () => Win): Decision => ({ verdict: "winnable", spellOut });

function* search(position: Position, meter: Meter): Sliced<Decision> {
  const grid = new Grid(position);
  if (grid.isWon()) return found(() => ({ suits: grid.suits(), moves: [] }));
  if (position.fill !== "both") {
    const hasPool = position.fill === "montana";
    const bestFirst = new BestFirst(new Choices(grid, hasPool), meter);
    if (!(yield* bestFirst.search())) return { verdict: "unwinnable" };
    return found(() => {
      const moves = bestFirst.retrace();
      if (!hasPool) return { suits: grid.suits(), moves };
      const real = new Grid(position);
      return { moves: moveTwos(real, moves, grid), suits: real.suits() };
    });
  }
  const starts = arrangementsOf(position.deck)
    .filter((suits) => fits(suits, position.heads))
    .map((suits) => new Grid({ ...position, heads: headsOf(suits) }));
  const win = yield* beamSearch(starts, grid, meter);
  return win ? found(() => win) : { verdict: "unwinnable" };
}

function* searchWithin(position: Position, meter: Meter): Sliced<Decision> {
  try {
    return yield* search(position, meter);
  } catch (error) {
    if (error instanceof OutOfBudget) return { verdict: "unknown" };
    throw error;
  }
}

export function* solveInSlices(position: Position, budget: Budget): Sliced<Solution> {
  const meter = new Meter(budget);
  const decision = yield* searchWithin(position, meter);
  if (decision.verdict !== "winnable") return { verdict: decision.verdict, nodes: meter.nodes };
  const win = decision.spellOut();
  const grid = new Grid({ ...position, heads: headsOf(win.suits) });
  const moves = shorten(grid, win.moves);
  // Under `montana` the shorter win may leave the suits in other rows.
  for (const move of moves) grid.force(move);
  return {
    verdict: "winnable",
    suits: grid.suits(),
    moves: moves.map((move) => grid.placement(move)),
    nodes: meter.nodes,
  };
}

function finish<T>(slices: Sliced<T>): T {
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/** Decides whether a position can be won without a redeal. A free row may take any suit that is left. */
export const solve = (position: Position, budget: Budget = {}): Solution =>
  finish(solveInSlices(position, budget));

/** The verdict of `solve`, without the cost of its moves. */
export const verdictOf = (position: Position, budget: Budget): Solution["verdict"] =>
  finish(searchWithin(position, new Meter(budget))).verdict;
