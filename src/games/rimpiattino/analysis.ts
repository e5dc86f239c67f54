import * as v from "valibot";
import { isWholeDeck, NEAPOLITAN } from "../../cards/card.ts";
import { nextDeal } from "../../cards/deal.ts";
import { fits } from "../../cards/suits.ts";
import type { Analyses, Analysis, Counter, SolvedCount } from "../../engine/analysis.ts";
import type { Options } from "../../engine/game.ts";
import { counted, grouped, inColumns, type Painter, percent, type Report } from "../../engine/report.ts";
import { CardSchema, headsSchema } from "../../engine/schemas.ts";
import { enigmaNumber } from "./deals.ts";
import { type ArrangementResult, ARRANGEMENTS, playArrangement } from "./arrangements.ts";
import { rimpiattino } from "./game.ts";
import { homeOf } from "./rings.ts";
import { PLACES, type RimpiattinoMove, type RimpiattinoState } from "./rules.ts";
import { tallyDeals } from "./tally.ts";

export interface RimpiattinoSolution {
  readonly verdict: "winnable" | "unwinnable";
  /** The arrangements that fit the suits already chosen: all 24 at the start. */
  readonly arrangements: readonly ArrangementResult[];
}

export interface RimpiattinoCount extends SolvedCount {
  /** Rimpiattino only: the deals that have 0, 1 … 24 winning arrangements. */
  readonly byWinning: readonly number[];
}

const LONGEST_BAR = 40;

const stateSchema: v.GenericSchema<unknown, RimpiattinoState> = v.pipe(
  v.object({
    tableau: v.pipe(v.array(CardSchema), v.length(PLACES)),
    faces: v.pipe(v.array(v.picklist(["down", "placed", "right", "wrong"])), v.length(PLACES)),
    reserve: v.array(CardSchema),
    heads: headsSchema(NEAPOLITAN),
  }),
  v.check(({ tableau, reserve }) => isWholeDeck(NEAPOLITAN, [...tableau, ...reserve])),
  v.check(({ tableau, faces, heads }) =>
    faces.every(
      (face, index) => face === "down" || face === "wrong" || homeOf(heads, tableau[index]) === index,
    ),
  ),
);

/** A game in progress is solved like a new deal: no chain meets a placed card again, so the ending is the same. */
function solve({ tableau, reserve, faces, heads }: RimpiattinoState): RimpiattinoSolution {
  const layout = [...tableau, ...reserve];
  const placed = faces.filter((face) => face === "placed").length;
  const arrangements = ARRANGEMENTS.filter((suits) => fits(suits, heads)).map((suits) => {
    const { won, faceDown } = playArrangement(layout, suits);
    return { suits, won, faceDown: faceDown - placed };
  });
  return { verdict: arrangements.some(({ won }) => won) ? "winnable" : "unwinnable", arrangements };
}

const winningOf = ({ arrangements }: RimpiattinoSolution) =>
  arrangements.filter(({ won }) => won).map(({ suits }) => suits);

const report: Report<RimpiattinoState, RimpiattinoSolution> = {
  table: ({ tableau, reserve }, _, paint) => paint.table([...tableau, ...reserve]),
  grounds(solution) {
    const { arrangements } = solution;
    if (arrangements.length === 1) {
      const [{ suits, faceDown }] = arrangements;
      return `with the suits ${suits}, ${counted(faceDown, "card")} face down at the fourth king`;
    }
    const winning = winningOf(solution);
    if (winning.length === 0) return `in all ${arrangements.length} arrangements`;
    return `in ${winning.length} of the ${arrangements.length} arrangements: ${winning.join(" ")}`;
  },
  details({ arrangements }, paint) {
    if (arrangements.length === 1) return "";
    const items = arrangements.map(({ suits, won, faceDown }) => {
      const item = `${suits} ${won ? "won " : "lost"} ${String(faceDown).padStart(2)}`;
      return won ? paint.strong(item) : paint.faint(item);
    });
    return `The rows' suits, the result, and the cards face down at the fourth king:\n${inColumns(items, 4)}`;
  },
  columns: ["winning", "suits"],
  row(solution) {
    const winning = winningOf(solution);
    return { winning: winning.length, suits: winning.join(" ") };
  },
};

function drawHistogram({ byWinning, deals }: RimpiattinoCount, paint: Painter): string {
  const tallest = Math.max(...byWinning);
  const shown = byWinning.slice(0, byWinning.map((count) => count > 0).lastIndexOf(true) + 1);
  const lineOf = (winning: string, count: string, share: string) =>
    `${winning.padStart(7)} ${count.padStart(12)} ${share.padStart(8)}`;
  const lines = shown.map((count, winning) => {
    const bar = "█".repeat(Math.round((count / tallest) * LONGEST_BAR));
    return `${lineOf(`${winning}`, grouped(count), percent(count / deals))}  ${bar}`.trimEnd();
  });
  const header = paint.faint(lineOf("Winning", "Deals", "Share"));
  return ["Deals by their number of winning arrangements:", header, ...lines].join("\n");
}

const odds: Counter = {
  defaultDeals: 1_000_000,
  dealsAtOnce: 20_000,
  count({ from, deals, options: { suits } }): RimpiattinoCount {
    const { won, byWinning } = tallyDeals(from, deals, suits ?? undefined);
    return { deals, winnable: suits ? won : deals - byWinning[0], unknown: 0, byWinning };
  },
  draw: drawHistogram,
};

const analyses: Analyses<Analysis<RimpiattinoState, RimpiattinoMove, Options, RimpiattinoSolution>> = {
  rimpiattino: {
    stateSchema,
    solve,
    report,
    odds,
    examples: { solve: ["--deal 123"], odds: ["", "--suits BCDS"] },
  },
  enigma: {
    // The library plays Enigma's deals by Rimpiattino's rules: with no notes, and with the last chance.
    playing: rimpiattino,
    stateSchema,
    nextDeal: (number) => enigmaNumber(nextDeal(enigmaNumber(number))),
    solve,
    report,
    odds: "Enigma has no odds: exactly one arrangement wins each of its deals.",
    examples: { deal: ["--count 10"] },
  },
};

export default analyses;
