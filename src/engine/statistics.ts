import type { Game } from "./game.ts";
import { type History, isClean, recordsOf, type TryRecord } from "./history.ts";
import { type Level, LEVELS } from "./level.ts";
import { type Streaks, streaksOf } from "./streaks.ts";

export interface Score {
  readonly played: number;
  readonly won: number;
}

/** Streaks and bests count unhelped first tries, but not of typed cards. The days in a row are in calendar.ts. */
export interface Statistics extends Streaks {
  readonly unhelped: Score;
  readonly helped: Score;
  /** The deals won at any try, and those won with no help at the first. */
  readonly solved: number;
  readonly solvedAtFirstTry: number;
  /** Wins with no help, no undo and no wrong answer. */
  readonly clean: number;
  readonly bestTime: number | null;
  readonly fewestMoves: number | null;
  /** The cards in their place at the end of a try. */
  readonly meanScore: number | null;
  /** Every try in order: true for an unhelped win. */
  readonly wins: readonly boolean[];
}

export const isWin = ({ result }: TryRecord): boolean => result === "won";

/** Where typed cards may be a position, one move from the end, they count in no figure. */
export const countsIn = (game: Game, record: TryRecord): boolean =>
  record.game === game.id && !(record.origin === "typed" && game.positionOf);

export const isUnhelpedFirstTry = (record: TryRecord): boolean => record.try === 1 && !record.helped;

/** Whoever typed the cards has seen them, and may have chosen them. */
const canSetBest = (record: TryRecord): boolean => isUnhelpedFirstTry(record) && record.origin !== "typed";

const scoreOf = (records: readonly TryRecord[]): Score => ({
  played: records.length,
  won: records.filter(isWin).length,
});
const countDeals = (records: readonly TryRecord[]): number => new Set(records.map(({ deal }) => deal)).size;
const least = (values: number[]): number | null =>
  values.length ? values.reduce((a, b) => Math.min(a, b)) : null;
const mean = (values: number[]): number | null =>
  values.length ? values.reduce((a, b) => a + b) / values.length : null;

/** Of the records that are `shown`, such as those of one level that a game counts. */
export function statisticsOf(history: History, shown: (record: TryRecord) => boolean): Statistics {
  const records = recordsOf(history).filter(shown);
  // A try that was won on two devices has one record, but each win stays in its device's streak and bests.
  const firstTryWins = history
    .filter((event) => event.kind === "ended")
    .filter((record) => isWin(record) && !record.uncounted && isUnhelpedFirstTry(record) && shown(record));
  const contenders = firstTryWins.filter(canSetBest);
  const stampOf = ({ id, order }: TryRecord): string => `${id} ${order}`;
  const inStreaks = new Set([...records.filter(canSetBest), ...contenders].map(stampOf));
  return {
    unhelped: scoreOf(records.filter(({ helped }) => !helped)),
    helped: scoreOf(records.filter(({ helped }) => helped)),
    solved: countDeals(records.filter(isWin)),
    solvedAtFirstTry: countDeals(firstTryWins),
    clean: records.filter(isClean).length,
    ...streaksOf(history, (record) => inStreaks.has(stampOf(record)) && record.origin !== "past-day"),
    bestTime: least(contenders.map(({ elapsed }) => elapsed)),
    fewestMoves: least(contenders.map(({ moves }) => moves)),
    meanScore: mean(records.flatMap(({ score }) => score ?? [])),
    wins: records.map((record) => isWin(record) && !record.helped),
  };
}

const WINS_TO_MOVE_UP = 3;

/** The next level, once a few deals of this one are won with no help, until the player has tried it. */
export function suggestedLevel(history: History, game: string, level: Level): Level | null {
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  const records = recordsOf(history).filter((record) => record.game === game);
  const wins = records.filter((record) => record.level === level && isWin(record) && !record.helped);
  const isReady = countDeals(wins) >= WINS_TO_MOVE_UP;
  return next && isReady && !records.some((record) => record.level === next) ? next : null;
}
