import { LAST_DEAL, readDealNumber } from "../cards/deal.ts";
import { dealLayout } from "../games/gaps/deals.ts";
import { GameError } from "../cards/error.ts";
import type { Arrangement } from "../cards/suits.ts";
import type { Fill } from "../games/gaps/position.ts";
import { start } from "../games/gaps/rules.ts";
import { solve } from "../games/gaps/solver/solve.ts";
import { tallyDeals } from "../games/rimpiattino/tally.ts";
import { checkOptions, readWhole } from "./check.ts";
import { type Game, type Options, readOptions } from "./games.ts";
import { deckOf, isGaps, readGame } from "../play/setup.ts";
import { type Interval, intervalOf } from "./interval.ts";

export const DEFAULT_DEALS = { rimpiattino: 1_000_000, lacune: 200, buchi: 1000 };
export const DEFAULT_NODES = 2_000_000;

export interface OddsOptions extends Pick<Options, "suits" | "fill"> {
  /** How many deals to play: by default 1,000,000 of Rimpiattino, 200 of Lacune, 1,000 of Buchi. */
  readonly deals?: number;
  /** The first deal's number. 1 by default. */
  readonly from?: number;
  /** Lacune and Buchi: the positions to search in a deal before it counts as unknown. */
  readonly nodes?: number;
}

export interface Count {
  readonly deals: number;
  readonly winnable: number;
  readonly unknown: number;
  /** Rimpiattino only: the deals that have 0, 1 … 24 winning arrangements. */
  readonly byWinning?: readonly number[];
}

export interface Odds extends Count {
  /** A 95% interval for the winnable share, which counts the unknown deals both ways. */
  readonly interval: Interval;
}

/** A run of numbered deals and the rules to play them by, checked and complete. */
export interface Survey {
  readonly game: Exclude<Game, "enigma">;
  readonly from: number;
  readonly deals: number;
  readonly suits?: Arrangement;
  readonly fill: Fill;
  readonly nodes: number;
}

export function readSurvey(game: Game, options: OddsOptions): Survey {
  game = readGame(game);
  if (game === "enigma") {
    throw new GameError("bad-game", "Enigma has no odds: exactly one arrangement wins each of its deals.");
  }
  checkOptions(options, ["deals", "from", "suits", "fill", "nodes"]);
  const { deals = DEFAULT_DEALS[game], from = 1, nodes = DEFAULT_NODES, ...rules } = options;
  const { suits, fill } = readOptions(game, rules);
  return {
    game,
    from: readDealNumber(from),
    deals: readWhole("deals", deals, 1, LAST_DEAL),
    suits,
    fill,
    nodes: readWhole("nodes", nodes, 1, Infinity),
  };
}

/** The deal `offset` after `first`, wrapping round. */
export const dealAfter = (first: number, offset: number): number => ((first - 1 + offset) % LAST_DEAL) + 1;

export function countDeals({ game, from, deals, suits, fill, nodes }: Survey): Count {
  if (!isGaps(game)) {
    const { won, byWinning } = tallyDeals(from, deals, suits);
    return { deals, winnable: suits ? won : deals - byWinning[0], unknown: 0, byWinning };
  }
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let offset = 0; offset < deals; offset++) {
    const position = start(deckOf(game), dealLayout(game, dealAfter(from, offset)), { suits, fill });
    verdicts[solve(position, { nodes }).verdict]++;
  }
  return { deals, winnable: verdicts.winnable, unknown: verdicts.unknown };
}

export function addCounts(a: Count, b: Count): Count {
  return {
    deals: a.deals + b.deals,
    winnable: a.winnable + b.winnable,
    unknown: a.unknown + b.unknown,
    byWinning: a.byWinning?.map((deals, winning) => deals + (b.byWinning?.[winning] ?? 0)),
  };
}

export function oddsOf({ deals, winnable, unknown, byWinning }: Count): Odds {
  const interval = intervalOf(deals, winnable, unknown);
  return { deals, winnable, unknown, interval, ...(byWinning && { byWinning }) };
}

/** How many numbered deals perfect play wins. No clock limits it, so every machine gives the same answer. */
export function odds(game: Exclude<Game, "enigma">, options: OddsOptions = {}): Odds {
  return oddsOf(countDeals(readSurvey(game, options)));
}
