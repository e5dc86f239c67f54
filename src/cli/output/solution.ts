import type { Placement } from "../../cards/place.ts";
import { headsOf } from "../../cards/suits.ts";
import type { Game } from "../../library/games.ts";
import type { RimpiattinoSolution, Solution } from "../../library/solve.ts";
import { isGapsState, type State } from "../../library/state.ts";
import type { ArrangementResult } from "../../games/rimpiattino/arrangements.ts";
import { counted, faint, inColumns, paintCard, strong } from "./style.ts";
import { drawTable } from "./table.ts";

function sumUpArrangements({ arrangements }: RimpiattinoSolution): string {
  if (arrangements.length === 1) {
    const [{ suits, faceDown }] = arrangements;
    return `with the suits ${suits}, ${counted(faceDown, "card")} face down at the fourth king`;
  }
  const winning = arrangements.filter(({ won }) => won).map(({ suits }) => suits);
  if (winning.length === 0) return `in all ${arrangements.length} arrangements`;
  return `in ${winning.length} of the ${arrangements.length} arrangements: ${winning.join(" ")}`;
}

function groundsOf(solution: Solution): string {
  if ("arrangements" in solution) return sumUpArrangements(solution);
  const searched = `(${counted(solution.nodes, "position")} searched)`;
  if (solution.verdict === "winnable") {
    return `with the suits ${solution.suits}, in ${counted(solution.moves.length, "move")} ${searched}`;
  }
  return solution.verdict === "unknown" ? `within the time and memory allowed ${searched}` : searched;
}

const VERDICTS = { winnable: "Winnable", unwinnable: "Unwinnable", unknown: "Unknown" };

/** The verdict and its grounds, on one line. */
export const sumUp = (solution: Solution): string =>
  `${strong(VERDICTS[solution.verdict])} ${groundsOf(solution)}.`;

function listArrangements(arrangements: readonly ArrangementResult[]): string {
  const items = arrangements.map(({ suits, won, faceDown }) => {
    const item = `${suits} ${won ? "won " : "lost"} ${String(faceDown).padStart(2)}`;
    return won ? strong(item) : faint(item);
  });
  const legend = "The rows' suits, the result, and the cards face down at the fourth king:";
  return `${legend}\n${inColumns(items, 4)}`;
}

function listMoves(game: Game, moves: readonly Placement[]): string {
  const items = moves.map(({ card, row, place }, index) => {
    const number = `${String(index + 1).padStart(String(moves.length).length)}.`;
    return `${faint(number)} ${paintCard(game, card)} to row ${row}, place ${String(place).padEnd(2)}`;
  });
  return inColumns(items, 2);
}

/** The table, the verdict, and the moves or the arrangements behind it. */
export function drawSolution(title: string, state: State, solution: Solution): string {
  const heads = "suits" in solution ? headsOf(solution.suits) : state.heads;
  const table = isGapsState(state)
    ? drawTable(state.game, state.cells, heads)
    : drawTable(state.game, [...state.tableau, ...state.reserve]);
  return [
    strong(title),
    table,
    sumUp(solution),
    "moves" in solution && listMoves(state.game, solution.moves),
    "arrangements" in solution && solution.arrangements.length > 1 && listArrangements(solution.arrangements),
  ]
    .filter(Boolean)
    .join("\n\n");
}
