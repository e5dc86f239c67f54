import type { ListedDeal } from "../../src/engine/game.ts";
import { moduleText } from "./pinned.ts";

// How the deals of every level's list are written and checked.

export const LENGTH = 1000;
/** A list of daily deals covers ten years. */
export const DAYS = 3653;

export type Range = readonly [least: number, most: number];

export const stepsOf = (deals: readonly number[]): number[] =>
  deals.map((deal, i) => deal - (deals[i - 1] ?? 0));

export const stepsText = (deals: readonly number[]): string =>
  moduleText("Each deal as its step from the one before.", stepsOf(deals));

export function countFaults(deals: readonly ListedDeal[]): string[] {
  const distinct = new Set(deals.map(({ deal }) => deal)).size;
  return distinct === LENGTH && deals.length === LENGTH ? [] : [`it has ${distinct} deals, not ${LENGTH}.`];
}

/** A share of games, which is a fault if it lies outside its range by more than luck explains. */
export function judge(player: string, games: readonly boolean[], [least, most]: Range) {
  const share = games.filter(Boolean).length / games.length;
  const nearest = Math.min(most, Math.max(least, share));
  const luck = 2 * Math.sqrt((nearest * (1 - nearest)) / games.length);
  const summary = `the ${player} wins ${(100 * share).toFixed(1)}% of ${games.length} games`;
  return { summary, faults: Math.abs(share - nearest) > luck ? [`${summary}, which is out of range.`] : [] };
}
