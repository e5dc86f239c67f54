import * as v from "valibot";
import { cardOf, type Deck, isWholeDeck } from "../../cards/card.ts";
import { nextDeal } from "../../cards/deal.ts";
import { ROWS } from "../../cards/place.ts";
import { FREE_HEADS, headsOf } from "../../cards/suits.ts";
import type { Analyses, Analysis, Budget, Counter } from "../../engine/analysis.ts";
import { counted, inColumns, type Report } from "../../engine/report.ts";
import { CardSchema, count, headsSchema } from "../../engine/schemas.ts";
import { dealLayout, DECKS, type GapsId } from "./deals.ts";
import type { GapsRules } from "./game.ts";
import { isAceMove } from "./moves.ts";
import { modelWins } from "./player.ts";
import { FILLS, MOST_REDEALS, startsWithTwos, withCells } from "./position.ts";
import { type GapsMove, type GapsState, legalMoves, play, start } from "./rules.ts";
import type { Solution } from "./solution.ts";
import { solve, verdictOf } from "./solver/solve.ts";

/** A program that names the suits asks about those suits, so it is offered no other order of the aces. */
type HeldState = GapsState & { readonly suitsGiven?: boolean };

/** The state as the rules must see it: suits that were given cannot be changed. */
const asPlayed = (state: HeldState): GapsState => (state.suitsGiven ? { ...state, acesFixed: true } : state);

const offeredMoves = (state: HeldState): GapsMove[] => legalMoves(asPlayed(state));

type GapsAnalysis = Analysis<HeldState, GapsMove, GapsRules, Solution>;

function stateSchema(deck: Deck): v.GenericSchema<unknown, HeldState> {
  const aces = deck.suits.map((suit) => cardOf(1, suit));
  const fields = v.object({
    deck: v.pipe(
      v.object({ ranks: v.literal(deck.ranks), suits: v.tuple(deck.suits.map((suit) => v.literal(suit))) }),
      v.transform(() => deck),
    ),
    fill: v.picklist(FILLS),
    cells: v.pipe(
      v.array(v.nullable(CardSchema)),
      v.length(ROWS.length * deck.ranks),
      v.check((cells) => isWholeDeck(deck, [...aces, ...cells.filter((cell) => cell !== null)])),
    ),
    heads: headsSchema(deck),
    redeals: count(),
    acesFixed: v.boolean(),
    suitsGiven: v.optional(v.boolean()),
  });
  return v.pipe(
    fields,
    v.check((state) => String(withCells(state, state.cells).heads) === String(state.heads)),
  );
}

/** The aces keep their rows if that wins. While they may still move, a loss must hold for every order. */
function solveState(state: GapsState, budget: Budget): Solution {
  const asPlaced = solve(state, budget);
  const mayMoveAnAce = () => state.heads.some(Boolean) && offeredMoves(state).some(isAceMove);
  if (asPlaced.verdict !== "unwinnable" || !mayMoveAnAce()) return asPlaced;
  const nodes = (budget.nodes ?? Infinity) - asPlaced.nodes;
  const inAnyOrder = solve({ ...state, heads: FREE_HEADS }, { ...budget, nodes });
  return { ...inAnyOrder, nodes: asPlaced.nodes + inAnyOrder.nodes };
}

const report: Report<GapsState, Solution> = {
  table({ cells, heads, fill }, solution, paint) {
    const aces = "suits" in solution ? headsOf(solution.suits) : heads;
    return paint.table(cells, startsWithTwos(fill) || aces.includes(null) ? undefined : aces);
  },
  grounds(solution) {
    const searched = `(${counted(solution.nodes, "position")} searched)`;
    if (solution.verdict === "winnable") {
      return `with the suits ${solution.suits}, in ${counted(solution.moves.length, "move")} ${searched}`;
    }
    return solution.verdict === "unknown" ? `within the time and memory allowed ${searched}` : searched;
  },
  details(solution, paint) {
    if (solution.verdict !== "winnable") return "";
    const items = solution.moves.map(({ card, row, place }, index, { length }) => {
      const number = `${String(index + 1).padStart(String(length).length)}.`;
      return `${paint.faint(number)} ${paint.card(card)} to row ${row}, place ${String(place).padEnd(2)}`;
    });
    return inColumns(items, 2);
  },
  columns: ["suits", "moves", "nodes"],
  row(solution) {
    if (solution.verdict !== "winnable") return { nodes: solution.nodes };
    const moves = solution.moves.map(({ card, row, place }) => `${card}>${row}:${place}`).join(" ");
    return { suits: solution.suits, moves, nodes: solution.nodes };
  },
};

function counter(id: GapsId, defaultDeals: number, dealsAtOnce: number): Counter<GapsRules> {
  const startOf = (deal: number, options: GapsRules) => start(DECKS[id], dealLayout(id, deal), options);
  return {
    defaultDeals,
    dealsAtOnce,
    count({ from, deals, options, nodes }) {
      const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
      for (let dealt = 0, deal = from; dealt < deals; dealt++, deal = nextDeal(deal)) {
        verdicts[verdictOf(startOf(deal, options), { nodes })]++;
      }
      return { deals, winnable: verdicts.winnable, unknown: verdicts.unknown };
    },
    model: {
      mostSight: 6,
      wins: (deal, options, sight) =>
        modelWins(startOf(deal, options), { sight, redeals: options.redeals, seed: deal }),
    },
  };
}

const analysisOf = (deck: Deck): Omit<GapsAnalysis, "odds"> => ({
  playing: {
    start: (layout, options) => ({
      ...start(deck, layout, options),
      ...(options.suits && { suitsGiven: true }),
    }),
    legalMoves: offeredMoves,
    play: (state, move) => play(asPlayed(state), move),
  },
  stateSchema: stateSchema(deck),
  solve: solveState,
  report,
  flags: {
    fill: { value: "RULE", help: `${FILLS.slice(0, -1).join(", ")} or ${FILLS[FILLS.length - 1]}` },
    redeals: { value: "R", help: `the model player's redeals, up to ${MOST_REDEALS}`, needsSight: true },
  },
});

const analyses: Analyses<GapsAnalysis> = {
  lacune: {
    ...analysisOf(DECKS.lacune),
    odds: counter("lacune", 200, 1),
    examples: { deal: ["--deal 1 --count 100 > layouts.txt"], solve: ["layouts.txt --batch --csv"] },
  },
  buchi: {
    ...analysisOf(DECKS.buchi),
    odds: counter("buchi", 1000, 4),
    examples: {
      deal: ["--deal 7"],
      solve: ["table.txt --fill left --suits DCBS"],
      odds: ["--fill both --deals 200 --json", "--sight 3 --redeals 2"],
    },
  },
};

export default analyses;
