import type { Arrangement } from "../../cards/suits.ts";
import type { Game, Options } from "../game.ts";
import type { Level } from "../level.ts";
import { rulesKey, type Setup } from "../setup.ts";
import { compareFigures, type Performance } from "./performance.ts";
import type { Player } from "./player.ts";

// What travels between browsers is a set of facts that only grows. Every merge here is a union that keeps
// each player's best, so links can be opened in any order and any number of times.

export const LARGEST_GROUP = 20;

/** A player's best on a deal. */
export interface PlayerResult {
  readonly player: number;
  readonly performance: Performance;
  /** The game itself, where it has arrived. `suits` are those that were set at its start. */
  readonly played?: { readonly suits: Arrangement | null; readonly moves: readonly unknown[] };
}

/** The results of one group on one deal under its rules. It has none while a rematch waits to be played. */
export interface Challenge {
  readonly group: number;
  /** As it was dealt. */
  readonly setup: Setup;
  readonly results: readonly PlayerResult[];
}

/** The daily deal that a group's week is played on. */
export interface Daily {
  readonly game: Game;
  readonly level?: Level;
  /** With no suits. */
  readonly options: Options;
  /** The day on which it was first sent. */
  readonly since: string;
}

export interface DayPoints {
  /** The `dailyKey` of what was played: a group has two dailies until those who began them hear of each other. */
  readonly daily: string;
  readonly day: string;
  readonly player: number;
  readonly points: number;
}

export interface Group {
  /** Random, like a player's. */
  readonly id: number;
  readonly members: readonly number[];
  readonly daily?: Daily;
  readonly points: readonly DayPoints[];
}

/** What one link carries. */
export interface Post {
  /** The group's members. */
  readonly players: readonly Player[];
  readonly group: Group;
  readonly challenge: Challenge;
}

export interface Facts {
  readonly players: readonly Player[];
  readonly groups: readonly Group[];
  readonly challenges: readonly Challenge[];
}

export const factsOf = ({ players, group, challenge }: Post): Facts => ({
  players,
  groups: [group],
  challenges: [challenge],
});

export const dailyKey = ({ game, level, options }: Omit<Daily, "since">): string =>
  `${game.id}:${level ?? ""}:${rulesKey(game, options)}`;

export const dailyOf = ({ game, level, options }: Setup, since: string): Daily => ({
  ...{ game, level, since },
  options: { ...options, suits: null },
});

export const hasDaily = ({ daily }: Group, setup: Setup): boolean =>
  !!daily && !!setup.day && dailyKey(daily) === dailyKey(setup);

const compareTexts = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Of the facts with one key, the one that `compare` puts first. They come in the order of their keys. */
function bestByKey<Fact>(
  facts: readonly Fact[],
  keyOf: (fact: Fact) => string,
  compare: (a: Fact, b: Fact) => number,
): Fact[] {
  const best = new Map([...facts].sort((a, b) => compare(b, a)).map((fact) => [keyOf(fact), fact]));
  return [...best].sort(([a], [b]) => compareTexts(a, b)).map(([, fact]) => fact);
}

/** The better first, and of two equals the one that can be watched. */
export const compareResults = (a: PlayerResult, b: PlayerResult): number =>
  compareFigures(a.performance, b.performance) || Number(!a.played) - Number(!b.played);

export const mergeChallenges = (a: Challenge, b: Challenge): Challenge => ({
  group: a.group,
  // A day's deal can also be reached by its number.
  setup: b.setup.day ? b.setup : a.setup,
  results: bestByKey([...b.results, ...a.results], ({ player }) => String(player), compareResults),
});

export const mergeGroups = (a: Group, b: Group): Group => ({
  id: a.id,
  members: [...new Set([...a.members, ...b.members])].sort((x, y) => x - y),
  daily: [a.daily ?? [], b.daily ?? []]
    .flat()
    .sort((x, y) => compareTexts(x.since + dailyKey(x), y.since + dailyKey(y)))[0],
  points: bestByKey(
    [...a.points, ...b.points],
    ({ daily, day, player }) => `${daily} ${day} ${player}`,
    (x, y) => y.points - x.points,
  ),
});
