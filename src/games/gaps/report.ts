import type { Placement } from "../../cards/place.ts";
import { headsOf } from "../../cards/suits.ts";
import { counted, inColumns, type Painter, type Report } from "../../engine/report.ts";
import { startsWithTwos } from "./position.ts";
import type { GapsState } from "./rules.ts";
import type { Best, RoundSolution } from "./solution.ts";

/** The moves to show: those that win, or else those to the best of the round. */
const lineOf = (solution: RoundSolution): Pick<Best, "suits" | "moves"> | undefined =>
  solution.verdict === "winnable" ? solution : solution.best;

const bestOf = (solution: RoundSolution): Best | undefined =>
  "best" in solution ? solution.best : undefined;

function wordLine({ suits, moves }: Pick<Best, "suits" | "moves">): string {
  return `${suits ? `with the suits ${suits}, ` : ""}in ${counted(moves.length, "move")}`;
}

function drawMoves(moves: readonly Placement[], paint: Painter): string {
  const items = moves.map(({ card, row, place }, index) => {
    const number = `${String(index + 1).padStart(String(moves.length).length)}.`;
    return `${paint.faint(number)} ${paint.card(card)} to row ${row}, place ${String(place).padEnd(2)}`;
  });
  return inColumns(items, 2);
}

export const report: Report<GapsState, RoundSolution> = {
  table({ cells, heads, fill }, solution, paint) {
    const suits = lineOf(solution)?.suits;
    const aces = suits ? headsOf(suits) : heads;
    return paint.table(cells, startsWithTwos(fill) || aces.includes(null) ? undefined : aces);
  },
  headline: (solution) => (solution.verdict === "unwinnable" && solution.best ? "Needs a redeal" : undefined),
  grounds(solution) {
    const searched = `(${counted(solution.nodes, "position")} searched)`;
    if (solution.verdict === "winnable") return `${wordLine(solution)} ${searched}`;
    const { verdict, best } = solution;
    const grounds = verdict === "unknown" ? `within the time and memory allowed ${searched}` : searched;
    if (!best) return grounds;
    const most = best.proven ? "at best" : "at least";
    return `${grounds}. This round settles ${most} ${counted(best.score, "card")}, ${wordLine(best)}`;
  },
  details: (solution, paint) => drawMoves(lineOf(solution)?.moves ?? [], paint),
  columns: ["suits", "moves", "nodes", "best", "proven"],
  row(solution) {
    const [line, best] = [lineOf(solution), bestOf(solution)];
    return {
      suits: line?.suits,
      moves: line?.moves.map(({ card, row, place }) => `${card}>${row}:${place}`).join(" "),
      nodes: solution.nodes,
      best: best?.score,
      proven: best && String(best.proven),
    };
  },
};
