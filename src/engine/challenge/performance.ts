import type { Game } from "../game.ts";
import type { Ended, Try } from "../history.ts";
import { rulesKey, type Setup } from "../setup.ts";

/** The figures by which games on one deal are ranked. `elapsed` is a whole number of seconds, in milliseconds. */
export type Performance = Required<
  Pick<Ended, "try" | "score" | "helped" | "redeals" | "undos" | "elapsed">
> & {
  readonly won: boolean;
};

/** The weightiest first. */
const FIGURES = ["won", "score", "helped", "try", "redeals", "undos", "elapsed"] as const;

function compareUpTo(last: keyof Performance, a: Performance, b: Performance): number {
  const figure = FIGURES.slice(0, FIGURES.indexOf(last) + 1).find((each) => a[each] !== b[each]);
  if (!figure) return 0;
  const isMoreBetter = figure === "won" || figure === "score";
  return a[figure] > b[figure] === isMoreBetter ? -1 : 1;
}

/** Negative if `a` ranks above `b`, and 0 if they share a place. Losses go by score alone, and luck is not timed. */
export const compareRanks = (game: Game, a: Performance, b: Performance): number =>
  compareUpTo(!a.won ? "score" : game.genre === "luck" ? "undos" : "elapsed", a, b);

/** As `compareRanks`, but 0 only for equal figures, so that every browser keeps the same one of a player's games. */
export const compareFigures = (a: Performance, b: Performance): number => compareUpTo("elapsed", a, b);

export const inWholeSeconds = (elapsed: number): number => elapsed - (elapsed % 1000);

/** Null for a try that was not played to its end, and for an early release's loss, which has no score. */
export function performanceOfTry(game: Game, ended: Try): Performance | null {
  const { result, helped = false, redeals = 0, undos = 0, elapsed = 0 } = ended;
  const won = result === "won";
  const score = won ? game.fullScore : ended.score;
  if (score === undefined || !(won || result === "lost")) return null;
  return { won, try: ended.try, score, helped, redeals, undos, elapsed: inWholeSeconds(elapsed) };
}

/** The first win among a deal's `tries` under the rules of `setup`, or else the highest score. */
export function bestOfTries({ game, options }: Setup, tries: readonly Try[]): Performance | undefined {
  return tries
    .filter(({ rules }) => rulesKey(game, { ...game.defaults, ...rules }) === rulesKey(game, options))
    .flatMap((ended) => performanceOfTry(game, ended) ?? [])
    .sort(compareFigures)[0];
}
