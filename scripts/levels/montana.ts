import { FRENCH } from "../../src/cards/card.ts";
import { type Level, LEVELS } from "../../src/engine/level.ts";
import { dealLayout } from "../../src/games/gaps/deals.ts";
import { montanaDeals } from "../../src/games/gaps/levels.ts";
import { modelWins } from "../../src/games/gaps/player.ts";
import type { Position } from "../../src/games/gaps/position.ts";
import { start } from "../../src/games/gaps/rules.ts";
import { verdictOf } from "../../src/games/gaps/solver/solve.ts";
import { Dealer } from "./dealer.ts";
import { countFaults, DAYS, judge, LENGTH, type Range, stepsText } from "./entries.ts";
import { type PinnedList, take } from "./pinned.ts";
import { blindScore } from "./sieve.ts";
import { FRESH_SEED, passes, STANDARD, type Trial } from "./trials.ts";

// Montana's lists hold under both of its rules. With no aces given and no redeal, the model wins no deal often
// enough to call it easy. So here it plays with two redeals, and even then "easy" asks less than in Lacune.

/** The quicker to search comes first. */
const RULES = ["addiction", "montana"] as const;

const PANEL = STANDARD.map((model) => ({ ...model, redeals: 2, hasOwnShuffles: true }));

const MODEL_WINS: Readonly<Record<Level, Range>> = { easy: [0.55, 1], medium: [0.25, 0.45], hard: [0, 0.1] };

/** A few games pick a deal, and fresh ones confirm it. Half of them are under each rule. */
const TRIALS: Readonly<Record<Level, readonly Trial[]>> = {
  easy: [
    [PANEL, 12, 0.5, 1],
    [PANEL, 60, 0.58, 1],
  ],
  medium: [
    [PANEL, 12, 0.25, 0.55],
    [PANEL, 60, 0.28, 0.44],
  ],
  hard: [[PANEL, 36, 0, 0.06]],
};

/** What each of several blind players must settle in the first round. It spares most deals the trials. */
const BLIND_SCORES: Readonly<Record<Level, Range>> = { easy: [21, 48], medium: [15, 24], hard: [0, 4] };
const BLIND_PLAYERS = [0, 1, 2, 3];

const FIRST_DEALS: Readonly<Record<Level, number>> = { easy: 5e8, medium: 3e8, hard: 2e8 };
const FIRST_DAILY_DEAL = 3.5e9;

/** Small, so that a listed deal's first hint comes at once. */
const NODES = 2000;

const positionsOf = (deal: number): Position[] =>
  RULES.map((fill) => start(FRENCH, dealLayout("montana", deal), { fill }));

/** Whether the solver wins it with no redeal, under each rule. */
const isProved = (deal: number): boolean =>
  positionsOf(deal).every((position) => verdictOf(position, { nodes: NODES }) === "winnable");

export function* montanaDealsOf(level: Level, from: number): Generator<number> {
  const dealer = new Dealer(FRENCH, "lacune");
  const [least, most] = BLIND_SCORES[level];
  for (let deal = from; ; deal++) {
    const dealt = dealer.deal(deal);
    const fits = (player: number): boolean => {
      const score = blindScore(FRENCH, dealt, player);
      return score >= least && score <= most;
    };
    if (!BLIND_PLAYERS.every(fits)) continue;
    const positions = positionsOf(deal);
    if (TRIALS[level].every((trial, index) => passes(positions, trial, index)) && isProved(deal)) yield deal;
  }
}

function* dailyDeals(): Generator<number> {
  for (let deal = FIRST_DAILY_DEAL; ; deal++) if (isProved(deal)) yield deal;
}

const levelList = (level: Level): PinnedList => ({
  name: `montana-${level}`,
  file: new URL(`../../src/games/gaps/levels/montana-${level}.ts`, import.meta.url),
  make: () => stepsText(take(montanaDealsOf(level, FIRST_DEALS[level]), LENGTH)),
  async check(sample) {
    const deals = await montanaDeals(level);
    const tested = deals.slice(0, sample).map(({ deal }) => deal);
    const unproved = tested.filter((deal) => !isProved(deal));
    const judged = RULES.map((fill, rule) => {
      const wins = (deal: number, i: number) =>
        modelWins(positionsOf(deal)[rule], { ...PANEL[i % PANEL.length], seed: FRESH_SEED + i });
      return judge(`model under ${fill}`, tested.map(wins), MODEL_WINS[level]);
    });
    return {
      faults: [
        ...countFaults(deals),
        ...unproved.map((deal) => `deal ${deal} has no proof.`),
        ...judged.flatMap(({ faults }) => faults),
      ],
      summary: [
        `${tested.length - unproved.length} deals are proved`,
        ...judged.map(({ summary }) => summary),
      ].join(", "),
    };
  },
});

const dailyList: PinnedList = {
  name: "montana-daily",
  file: new URL("../../src/games/gaps/daily/montana.ts", import.meta.url),
  make: () => stepsText(take(dailyDeals(), DAYS)),
  check: async () => ({ faults: [], summary: "`npm run daily` proves these" }),
};

export const MONTANA_LISTS: readonly PinnedList[] = [...LEVELS.map(levelList), dailyList];
