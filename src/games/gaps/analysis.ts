import * as v from "valibot";
import { cardOf, type Deck, isWholeDeck, type Layout } from "../../cards/card.ts";
import { nextDeal } from "../../cards/deal.ts";
import { ROWS } from "../../cards/place.ts";
import type { Analyses, Analysis, Count, Counter, Survey } from "../../engine/analysis.ts";
import { CardSchema, count, headsSchema } from "../../engine/schemas.ts";
import { hintsWin } from "./advice.ts";
import { dealLayout, DECKS, type GapsId } from "./deals.ts";
import type { GapsRules } from "./game.ts";
import { modelWins } from "./player.ts";
import { type Fill, FILLS, FILLS_WITHOUT_ACES, listFills, MOST_REDEALS, withCells } from "./position.ts";
import { report } from "./report.ts";
import { type GapsMove, type GapsState, play, start } from "./rules.ts";
import type { RoundSolution } from "./solution.ts";
import { solveRound } from "./solve-round.ts";
import { verdictOf } from "./solver/solve.ts";

type GapsAnalysis = Analysis<GapsState, GapsMove, GapsRules, RoundSolution>;

function stateSchema(deck: Deck, fills: readonly Fill[]): v.GenericSchema<unknown, GapsState> {
  const aces = deck.suits.map((suit) => cardOf(1, suit));
  const fields = v.object({
    deck: v.pipe(
      v.object({ ranks: v.literal(deck.ranks), suits: v.tuple(deck.suits.map((suit) => v.literal(suit))) }),
      v.transform(() => deck),
    ),
    fill: v.picklist(fills),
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
    // The first release marked the suits that a program had given apart from `acesFixed`.
    v.transform(({ suitsGiven, ...state }) => (suitsGiven ? { ...state, acesFixed: true } : state)),
  );
}

/** A program that names the suits asks about those suits, so it is offered no other order of the aces. */
export const begin = (deck: Deck, layout: Layout, options: GapsRules): GapsState => ({
  ...start(deck, layout, options),
  acesFixed: !!options.suits,
});

function countDeals(id: GapsId, { from, deals, options, nodes, sight }: Survey<GapsRules>): Count {
  const { redeals } = options;
  let [won, unknown] = [0, 0];
  for (let dealt = 0, deal = from; dealt < deals; dealt++, deal = nextDeal(deal)) {
    const state = begin(DECKS[id], dealLayout(id, deal), options);
    if (sight) won += Number(modelWins(state, { sight, redeals, seed: deal }));
    // With a redeal, perfect play would have to know the shuffle.
    else if (redeals > 0) won += Number(hintsWin(state));
    else {
      const verdict = verdictOf(state, { nodes });
      if (verdict === "winnable") won++;
      if (verdict === "unknown") unknown++;
    }
  }
  return sight || redeals > 0 ? { deals, won } : { deals, winnable: won, unknown };
}

function counter(id: GapsId, defaultDeals: number, dealsAtOnce: number): Counter<GapsRules> {
  return { defaultDeals, dealsAtOnce, mostSight: 6, count: (survey) => countDeals(id, survey) };
}

const analysisOf = (deck: Deck, fills: readonly Fill[]): Omit<GapsAnalysis, "odds"> => ({
  playing: { start: (layout, options) => begin(deck, layout, options), play },
  stateSchema: stateSchema(deck, fills),
  solve: solveRound,
  report,
  flags: {
    fill: { value: "RULE", help: listFills(FILLS) },
    redeals: { value: "R", help: `the redeals allowed, up to ${MOST_REDEALS}`, omitsZero: true },
  },
});

const analyses: Analyses<GapsAnalysis> = {
  lacune: {
    ...analysisOf(DECKS.lacune, FILLS),
    odds: counter("lacune", 200, 1),
    examples: { deal: ["--deal 1 --count 100 > layouts.txt"], solve: ["layouts.txt --batch --csv"] },
  },
  buchi: {
    ...analysisOf(DECKS.buchi, FILLS),
    odds: counter("buchi", 1000, 4),
    examples: {
      deal: ["--deal 7"],
      solve: ["table.txt --fill left --suits DCBS"],
      odds: ["--fill both --deals 200 --json", "--sight 3 --redeals 2"],
    },
  },
  montana: {
    ...analysisOf(DECKS.montana, FILLS_WITHOUT_ACES),
    odds: counter("montana", 100, 1),
    examples: { solve: ["--deal 6 --fill addiction"], odds: ["--fill addiction --redeals 0"] },
  },
};

export default analyses;
