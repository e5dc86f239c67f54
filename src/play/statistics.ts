import { addDays } from "./daily.ts";
import type { TryRecord } from "./record.ts";
import type { GameId } from "./setup.ts";

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface Statistics {
  readonly unhelped: Score;
  readonly helped: Score;
  /** Streaks and bests count unhelped first tries. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Days in a row, up to today or yesterday, whose deal was won on its own day. */
  readonly dayStreak: number;
  readonly bestTime: number | null;
  readonly fewestMoves: number | null;
  /** The first tries that chance alone decided, in order: true for a win. */
  readonly byChance: readonly boolean[];
}

const isWin = ({ result }: TryRecord): boolean => result === "won";
const scoreOf = (records: readonly TryRecord[]): Score => ({
  played: records.length,
  won: records.filter(isWin).length,
});
const least = (values: number[]): number | null =>
  values.length ? values.reduce((a, b) => Math.min(a, b)) : null;

/** A deal whose save has been dropped counts its tries from 1 again, but its earlier records tell. */
function unhelpedFirstTries(records: readonly TryRecord[]): TryRecord[] {
  const seen = new Set<number>();
  return records.filter((record) => {
    const isNewDeal = !seen.has(record.deal);
    seen.add(record.deal);
    return isNewDeal && record.try === 1 && !record.helped;
  });
}

function dayStreak(wins: readonly TryRecord[], today: string): number {
  const days = new Set(wins.filter(({ origin }) => origin === "daily").map(({ day }) => day));
  const last = days.has(today) ? today : addDays(today, -1);
  let length = 0;
  while (days.has(addDays(last, -length))) length++;
  return length;
}

export function statisticsOf(all: readonly TryRecord[], game: GameId, today: string): Statistics {
  const records = all.filter((record) => record.game === game).sort((a, b) => a.at - b.at);
  const firstTries = unhelpedFirstTries(records);
  const wins = firstTries.filter(isWin);
  let streak = 0;
  let bestStreak = 0;
  for (const record of firstTries.filter(({ origin }) => origin !== "past-day")) {
    streak = isWin(record) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    unhelped: scoreOf(records.filter(({ helped }) => !helped)),
    helped: scoreOf(records.filter(({ helped }) => helped)),
    streak,
    bestStreak,
    dayStreak: dayStreak(wins, today),
    bestTime: least(wins.map(({ elapsed }) => elapsed)),
    fewestMoves: least(wins.map(({ moves }) => moves)),
    byChance: firstTries.filter(({ origin, setSuits }) => origin === "numbered" && !setSuits).map(isWin),
  };
}
