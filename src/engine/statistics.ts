import { type Level, LEVELS } from "./level.ts";
import type { TryRecord } from "./record.ts";
import { isClean } from "./session.ts";

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface Statistics {
  readonly unhelped: Score;
  readonly helped: Score;
  /** Wins with no help and no undo. */
  readonly clean: number;
  /** Streaks and bests count unhelped first tries. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestTime: number | null;
  readonly fewestMoves: number | null;
  /** Every try in order: true for an unhelped win. */
  readonly history: readonly boolean[];
}

export const isWin = ({ result }: TryRecord): boolean => result === "won";

const scoreOf = (records: readonly TryRecord[]): Score => ({
  played: records.length,
  won: records.filter(isWin).length,
});
const least = (values: number[]): number | null =>
  values.length ? values.reduce((a, b) => Math.min(a, b)) : null;
const inOrder = (records: readonly TryRecord[]): TryRecord[] => [...records].sort((a, b) => a.at - b.at);

/** A deal whose save has been dropped counts its tries from 1 again, but its earlier records tell. */
export function unhelpedFirstTries(records: readonly TryRecord[]): TryRecord[] {
  const seen = new Set<number>();
  return inOrder(records).filter((record) => {
    const isNewDeal = !seen.has(record.deal);
    seen.add(record.deal);
    return isNewDeal && record.try === 1 && !record.helped;
  });
}

type Bests = Pick<Statistics, "streak" | "bestStreak" | "bestTime" | "fewestMoves">;

/** An import takes nothing away: each figure is the best that the records give up to any one `arrival`. */
function bestsOf(all: readonly TryRecord[], shown: (record: TryRecord) => boolean): Bests {
  const arrivals = new Set(all.map(({ arrival = 0 }) => arrival));
  const histories = [...arrivals].map((last) =>
    unhelpedFirstTries(all.filter(({ arrival = 0 }) => arrival <= last)).filter(shown),
  );
  let streak = 0;
  let bestStreak = 0;
  for (const firstTries of histories) {
    let run = 0;
    for (const record of firstTries.filter(({ origin }) => origin !== "past-day")) {
      run = isWin(record) ? run + 1 : 0;
      bestStreak = Math.max(bestStreak, run);
    }
    streak = Math.max(streak, run);
  }
  const wins = histories.flatMap((firstTries) => firstTries.filter(isWin));
  return {
    streak,
    bestStreak,
    bestTime: least(wins.map(({ elapsed }) => elapsed)),
    fewestMoves: least(wins.map(({ moves }) => moves)),
  };
}

/** Of those among one game's records that are `shown`. */
export function statisticsOf(
  all: readonly TryRecord[],
  shown: (record: TryRecord) => boolean = () => true,
): Statistics {
  const records = inOrder(all).filter(shown);
  return {
    unhelped: scoreOf(records.filter(({ helped }) => !helped)),
    helped: scoreOf(records.filter(({ helped }) => helped)),
    clean: records.filter(isClean).length,
    ...bestsOf(inOrder(all), shown),
    history: records.map((record) => isWin(record) && !record.helped),
  };
}

const WINS_TO_MOVE_UP = 3;

/** The next level, once a few deals of this one are won with no help, until the player has tried it. */
export function suggestedLevel(all: readonly TryRecord[], game: string, level: Level): Level | null {
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  const records = all.filter((record) => record.game === game);
  const wins = records.filter((record) => record.level === level && isWin(record) && !record.helped);
  const isReady = new Set(wins.map(({ deal }) => deal)).size >= WINS_TO_MOVE_UP;
  return next && isReady && !records.some((record) => record.level === next) ? next : null;
}
