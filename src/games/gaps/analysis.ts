import * as v from "valibot";
import { cardOf, type Deck, isWholeDeck } from "../../cards/card.ts";
import { nextDeal } from "../../cards/deal.ts";
import { ROWS } from "../../cards/place.ts";
import type { Analyses, Analysis, Counter } from "../../engine/analysis.ts";
import { CardSchema, count, headsSchema } from "../../engine/schemas.ts";
import { dealLayout, DECKS, type GapsId } from "./deals.ts";
import { hintsWin } from "./follow-hints.ts";
import type { GapsRules } from "./game.ts";
import { modelWins } from "./player.ts";
import { type Fill, FILLS, FILLS_WITHOUT_ACES, listFills, MOST_REDEALS, withCells } from "./position.ts";
import { report } from "./report.ts";
import { type GapsMove, type GapsState, legalMoves, play, start } from "./rules.ts";
import type { RoundSolution } from "./solution.ts";
import { solveRound } from "./solve-round.ts";
import { verdictOf } from "./solver/solve.ts";

/** A program that names the suits asks about those suits, so it is offered no other order of the aces. */
type HeldState = GapsState & { readonly suitsGiven?: boolean };

/** The state as the rules must see it: suits that were given cannot be changed. */
const asPlayed = (state: HeldState): GapsState => (state.suitsGiven ? { ...state, acesFixed: true } : state);

type GapsAnalysis = Analysis<HeldState, GapsMove, GapsRules, RoundSolution>;

function stateSchema(deck: Deck, fills: readonly Fill[]): v.GenericSchema<unknown, HeldState> {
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
  );
}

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
    // With a redeal, perfect play would have to know the shuffle.
    advice: {
      applies: ({ redeals }) => redeals > 0,
      wins: (deal, options) => hintsWin(startOf(deal, options)),
    },
    model: {
      mostSight: 6,
      wins: (deal, options, sight) =>
        modelWins(startOf(deal, options), { sight, redeals: options.redeals, seed: deal }),
    },
  };
}

const analysisOf = (deck: Deck, fills: readonly Fill[]): Omit<GapsAnalysis, "odds"> => ({
  playing: {
    start: (layout, options) => ({
      ...start(deck, layout, options),
      ...(options.suits && { suitsGiven: true }),
    }),
    legalMoves: (state) => legalMoves(asPlayed(state)),
    play: (state, move) => play(asPlayed(state), move),
  },
  stateSchema: stateSchema(deck, fills),
  solve: (state, budget) => solveRound(asPlayed(state), budget),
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
