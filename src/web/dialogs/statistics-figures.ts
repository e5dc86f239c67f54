import type { Game } from "../../engine/game.ts";
import type { Statistics } from "../../engine/statistics.ts";
import type { Texts } from "../../kit/texts/index.ts";
import type { DialogTexts } from "./texts/index.ts";

type Figure = readonly [label: string, value: string];

export interface DayStreaks {
  readonly current: number;
  readonly best: number;
}

/** The figures that have something to say, the proudest first. In a game of luck, time and moves are no merit. */
export function figuresOf(
  game: Game,
  statistics: Statistics,
  days: DayStreaks,
  { number, duration }: Texts,
  t: DialogTexts["statistics"],
): Figure[] {
  const { unhelped, helped, solved, solvedAtFirstTry, clean, streak, bestStreak } = statistics;
  const { bestTime, fewestMoves, meanScore } = statistics;
  const count = (label: string, value: number, least = 1): Figure | false =>
    value >= least && [label, number(value)];
  const played = unhelped.played + helped.played;
  const isLuck = game.genre === "luck";
  const figures: (Figure | false)[] = [
    isLuck && count(t.solved, solved),
    isLuck && count(t.solvedAtFirstTry, solvedAtFirstTry),
    count(t.daysInARow, days.current),
    count(t.mostDays, days.best, Math.max(2, days.current + 1)),
    count(t.played, played),
    played > 0 && [t.won, number(unhelped.won + helped.won)],
    count(t.wonWithHelp, helped.won),
    !isLuck && count(t.clean, clean),
    game.genre === "skill" && meanScore !== null && [t.meanScore, number(Math.round(10 * meanScore) / 10)],
    count(t.streak, streak, 2),
    count(t.bestStreak, bestStreak, Math.max(2, streak + 1)),
    !isLuck && bestTime !== null && [t.bestTime, duration(bestTime)],
    !isLuck && count(t.fewestMoves, fewestMoves ?? 0),
  ];
  return figures.filter((figure) => figure !== false);
}
