import { LAST_DEAL, readDealNumber } from "../cards/deal.ts";
import { GameError } from "../cards/error.ts";
import type { Count, Counter, Survey } from "../engine/analysis.ts";
import type { Game } from "../engine/game.ts";
import { ANALYSES } from "../games/analyses.ts";
import { GAMES } from "../games/index.ts";
import { checkNames, onlyFor, optionNames, readGame, readRules, readWhole, textOf } from "./arguments.ts";
import { analysisOf } from "./state.ts";

export const DEFAULT_NODES = 4_000_000;

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;
const MILLIONTHS = 1e6;

export type Interval = readonly [low: number, high: number];
export type Estimate = Count & { readonly interval: Interval };

export const gamesWithOdds = (): Game[] => GAMES.filter(({ id }) => typeof ANALYSES[id]?.odds === "object");
export const gamesWithModel = (): Game[] => gamesWithOdds().filter((game) => counterOf(game).mostSight);

export function counterOf(game: Game): Counter {
  const { odds } = analysisOf(game);
  if (typeof odds === "string") throw new GameError("bad-game", odds);
  return odds;
}

export function readSurvey(game: Game, given: unknown): Survey {
  const { defaultDeals, mostSight = 0 } = counterOf(game);
  checkNames(given, ["deals", "from", "nodes", "sight", ...optionNames()]);
  const { deals = defaultDeals, from = 1, nodes = DEFAULT_NODES, sight } = given;
  const options = readRules(game, given);
  if (sight !== undefined && !mostSight) throw onlyFor(gamesWithModel(), "sight");
  return {
    from: readDealNumber(textOf(from)),
    deals: readWhole("deals", deals, 1, LAST_DEAL),
    options,
    nodes: readWhole("nodes", nodes, 1, Infinity),
    sight: sight === undefined ? undefined : readWhole("sight", sight, 1, mostSight),
  };
}

/** The deal `offset` after `first`, wrapping round. */
export const dealAfter = (first: number, offset: number): number => ((first - 1 + offset) % LAST_DEAL) + 1;

/** Wilson's bound, which unlike the usual ± stays honest for shares near 0 and 1. */
function wilson(hits: number, trials: number, z: number): number {
  const spread = Math.sqrt((hits * (trials - hits)) / trials + (z * z) / 4);
  return (hits + (z * z) / 2 + z * spread) / (trials + z * z);
}

/** A 95% interval for the share won. Its low end counts the unknown deals as lost, its high end as won. */
export function intervalOf(deals: number, won: number, unknown: number): Interval {
  const most = won + unknown;
  return [
    won === 0 ? 0 : Math.floor(wilson(won, deals, -Z) * MILLIONTHS) / MILLIONTHS,
    most === deals ? 1 : Math.ceil(wilson(most, deals, Z) * MILLIONTHS) / MILLIONTHS,
  ];
}

export function estimateOf(count: Count): Estimate {
  if ("won" in count) return { ...count, interval: intervalOf(count.deals, count.won, 0) };
  const { deals, winnable, unknown, ...own } = count;
  return { deals, winnable, unknown, interval: intervalOf(deals, winnable, unknown), ...own };
}

export function odds(id: unknown, options: unknown = {}): Estimate {
  const game = readGame(id);
  return estimateOf(counterOf(game).count(readSurvey(game, options)));
}
