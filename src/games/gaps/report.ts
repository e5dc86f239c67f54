import type { Placement } from "../../cards/place.ts";
import { headsOf } from "../../cards/suits.ts";
import { counted, inColumns, type Painter, type Report } from "../../engine/report.ts";
import { startsWithTwos } from "./position.ts";
import type { GapsState } from "./rules.ts";
import type { RoundSolution, Route } from "./solution.ts";

/** The moves to show: those that win, or else those that are advised before a redeal. */
const shownRoute = (solution: RoundSolution): Route | undefined =>
  solution.verdict === "winnable" ? solution : solution.advice;

const wordRoute = ({ suits, moves }: Route): string =>
  `${suits ? `with the suits ${suits}, ` : ""}in ${counted(moves.length, "move")}`;

const listMoves = (route?: Route): string | undefined =>
  route?.moves.map(({ card, row, place }) => `${card}>${row}:${place}`).join(" ");

function drawMoves(moves: readonly Placement[], paint: Painter): string {
  const items = moves.map(({ card, row, place }, index) => {
    const number = `${String(index + 1).padStart(String(moves.length).length)}.`;
    return `${paint.faint(number)} ${paint.card(card)} to row ${row}, place ${String(place).padEnd(2)}`;
  });
  return inColumns(items, 2);
}

export const report: Report<GapsState, RoundSolution> = {
  table({ cells, heads, fill }, solution, paint) {
    const suits = shownRoute(solution)?.suits;
    const aces = suits ? headsOf(suits) : heads;
    return paint.table(cells, startsWithTwos(fill) || aces.includes(null) ? undefined : aces);
  },
  headline: (solution) => (solution.verdict === "unwinnable" && solution.best ? "Needs a redeal" : undefined),
  grounds(solution) {
    const searched = `(${counted(solution.nodes, "position")} searched)`;
    if (solution.verdict === "winnable") return `${wordRoute(solution)} ${searched}`;
    const { verdict, best, advice } = solution;
    const grounds = verdict === "unknown" ? `within the time and memory allowed ${searched}` : searched;
    if (!best || !advice) return grounds;
    const most = `${best.proven ? "at best" : "at least"} ${counted(best.score, "card")}`;
    const chance = `about ${Math.min(99, Math.max(1, Math.round(100 * advice.chance)))} in 100`;
    return `${grounds}. This round settles ${most}. The hints reach a chance of ${chance}, ${wordRoute(advice)}`;
  },
  details: (solution, paint) => drawMoves(shownRoute(solution)?.moves ?? [], paint),
  columns: ["suits", "moves", "nodes", "best", "proven", "chance", "adviceSuits", "adviceMoves"],
  row(solution) {
    const { nodes } = solution;
    if (solution.verdict === "winnable") return { suits: solution.suits, moves: listMoves(solution), nodes };
    const { best, advice } = solution;
    return {
      suits: best?.suits,
      moves: listMoves(best),
      nodes,
      best: best?.score,
      proven: best && String(best.proven),
      chance: advice?.chance,
      adviceSuits: advice?.suits,
      adviceMoves: listMoves(advice),
    };
  },
};
