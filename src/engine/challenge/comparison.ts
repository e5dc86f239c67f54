import type { Game } from "../game.ts";
import type { Try } from "../history.ts";
import { nameKey, type Performance, type RivalGame, supersedes } from "../rivals.ts";
import { rulesKey, type Setup } from "../setup.ts";

export type Verdict = "better" | "draw" | "worse";

export interface Comparison {
  readonly verdict: Verdict;
  /** The figure that decided it. */
  readonly by?: keyof Performance;
}

/** Each figure as a number of which less is better. Time counts in whole seconds, as it is shown and sent. */
const costsOf = (performance: Performance): Record<keyof Performance, number> => ({
  ...performance,
  won: -Number(performance.won),
  score: -performance.score,
  helped: Number(performance.helped),
  elapsed: Math.floor(performance.elapsed / 1000),
});

/** The figures that tell two wins apart, the weightiest first. */
export const meritsOf = ({ genre }: Game): (keyof Performance)[] => [
  ...(["helped", "try", "redeals", "undos"] as const),
  ...(genre === "luck" ? [] : (["elapsed"] as const)),
];

/** How `own` did against `other`. */
export function compare(game: Game, own: Performance, other: Performance): Comparison {
  const [mine, theirs] = [costsOf(own), costsOf(other)];
  const figures: (keyof Performance)[] = own.won && other.won ? meritsOf(game) : ["won", "score"];
  const by = figures.find((figure) => mine[figure] !== theirs[figure]);
  return by ? { verdict: mine[by] < theirs[by] ? "better" : "worse", by } : { verdict: "draw" };
}

/** Null for a try that was not played to its end, and for an early release's loss, which has no score. */
export function performanceOfTry(game: Game, ended: Try): Performance | null {
  const { result, helped = false, redeals = 0, undos = 0, elapsed = 0 } = ended;
  const won = result === "won";
  const score = won ? game.fullScore : ended.score;
  if (score === undefined || !(won || result === "lost")) return null;
  return { won, try: ended.try, score, helped, redeals, undos, elapsed };
}

/** The result that stands among a deal's `tries` under the rules of `setup`, and any `others` that are known. */
export function resultOn(
  { game, options }: Setup,
  tries: readonly Try[],
  ...others: (Performance | undefined)[]
): Performance | undefined {
  const played = tries
    .filter(({ rules }) => rulesKey(game, { ...game.defaults, ...rules }) === rulesKey(game, options))
    .map((ended) => performanceOfTry(game, ended));
  return [...played, ...others].reduce<Performance | undefined>(
    (known, next) => (next && (!known || supersedes(next, known)) ? next : known),
    undefined,
  );
}

/** The player's wins, draws and losses against one name, and the challenges that have no answer yet. */
export type Tally = Record<Verdict | "open", number> & { readonly name: string };

/** In the order of `games`. `ownResult` gives the player's result on the deal of one. */
export function talliesOf(
  games: readonly RivalGame[],
  ownResult: (rival: RivalGame) => Performance | undefined,
): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const rival of games) {
    const { name, setup, performance } = rival;
    const tally = tallies.get(nameKey(name)) ?? { name, better: 0, draw: 0, worse: 0, open: 0 };
    const own = ownResult(rival);
    tally[own ? compare(setup.game, own, performance).verdict : "open"]++;
    tallies.set(nameKey(name), tally);
  }
  return [...tallies.values()];
}
