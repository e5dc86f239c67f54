import { type Moment, momentsInSlices } from "./moments.ts";
import type { Played, Round } from "./played.ts";
import { modelWins } from "./player.ts";
import type { Position } from "./position.ts";
import { isWon } from "./rules.ts";
import { score } from "./settling.ts";
import type { Sliced } from "./solver/meter.ts";

/** All that a review finds in a round without the solver. */
export interface Survey {
  /** The score that the model player reaches from the round's start, on average. */
  readonly usual: number;
  readonly moments: readonly Moment[];
}

/** The players that the levels are measured with. */
const SIGHTS = [2, 3, 4];
const GAMES_EACH = 20;

function modelScore(start: Position, sight: number, seed: number): number {
  let end = start;
  modelWins(start, { sight, seed, onMove: (position) => (end = position) });
  return score(end);
}

export function* surveyInSlices(played: Played, round: Round): Sliced<Survey> {
  let total = 0;
  for (let seed = 1; seed <= GAMES_EACH; seed++) {
    for (const sight of SIGHTS) total += modelScore(played.states[round.first], sight, seed);
    yield;
  }
  const moments = isWon(played.states[round.last]) ? [] : yield* momentsInSlices(played, round);
  return { usual: Math.round(total / GAMES_EACH / SIGHTS.length), moments };
}
