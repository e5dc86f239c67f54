import type { Level } from "../../src/engine/level.ts";
import type { GameWithAces } from "../../src/games/gaps/deals.ts";
import type { ListedFill } from "../../src/games/gaps/levels.ts";
import { type Model, modelWins } from "../../src/games/gaps/player.ts";
import type { Position } from "../../src/games/gaps/position.ts";

/** Models that take turns to play. */
type Panel = readonly Omit<Model, "seed">[];

/** The panel whose share of wins defines a level. */
export const STANDARD: Panel = [{ sight: 2 }, { sight: 3 }, { sight: 4 }];

const SIGHT_1: Panel = [{ sight: 1 }];
const SIGHT_2: Panel = [{ sight: 2 }];

/** Other sights and tastes, which turn away a deal that suits only the standard panel's quirks. */
const VARIED: Panel = [
  [1, 10, 8, 3, 4],
  [2, 10, 4, 0, 4],
  [3, 10, 14, 2, 10],
  [2, 6, 12, 6, 6],
  [3, 4, 8, 4, 2],
  [1, 5, 10, 5, 8],
  [3, 12, 3, 3, 8],
  [2, 10, 8, 3, 16],
  [4, 8, 10, 0, 6],
  [2, 10, 6, 3, 6],
].map(([sight, settled, live, waiting, whim]) => ({ sight, weights: { settled, live, waiting, whim } }));

/** A panel must win between `least` and `most` of the games. */
export type Trial = readonly [panel: Panel, games: number, least: number, most: number];

/**
 * Cheap trials pick a deal, the varied panel tries it, and the last confirms it. No two share a game.
 * The last aims inside the level's range, to allow for luck. A game under `both` costs ten times as much.
 */
const TRIALS: Readonly<Record<"oneWay" | "both", Record<Level, readonly Trial[]>>> = {
  oneWay: {
    easy: [
      [SIGHT_2, 1, 1, 1],
      [STANDARD, 12, 0.7, 1],
      [VARIED, 20, 0.55, 1],
      [STANDARD, 90, 0.74, 1],
    ],
    medium: [
      [SIGHT_2, 1, 1, 1],
      [STANDARD, 18, 0.2, 0.5],
      [VARIED, 20, 0.15, 0.55],
      [STANDARD, 90, 0.28, 0.42],
    ],
    hard: [
      [STANDARD, 12, 0, 0.1],
      [VARIED, 20, 0, 0.1],
      [STANDARD, 45, 0, 0.05],
    ],
  },
  both: {
    easy: [
      [SIGHT_1, 1, 1, 1],
      [SIGHT_2, 4, 0.75, 1],
      [STANDARD, 12, 0.7, 1],
      [VARIED, 10, 0.5, 1],
      [STANDARD, 36, 0.72, 1],
    ],
    medium: [
      [SIGHT_2, 24, 0.25, 0.42],
      [VARIED, 10, 0.1, 0.5],
      [STANDARD, 36, 0.27, 0.42],
    ],
    hard: [
      [SIGHT_1, 6, 0, 0],
      [SIGHT_2, 12, 0, 0],
      [VARIED, 20, 0, 0.1],
      [STANDARD, 30, 0, 0.07],
    ],
  },
};

/** The moves that `blindMoves` must reach, where a level is too rare to try every deal. */
const BLIND_MOVES: Readonly<Record<GameWithAces, Record<"oneWay" | "both", Partial<Record<Level, number>>>>> =
  {
    buchi: { oneWay: { easy: 50, medium: 45 }, both: {} },
    lacune: { oneWay: { easy: 80, medium: 75 }, both: { easy: 85 } },
  };

const SEEDS_A_TRIAL = 200;

/** No trial plays a seed from here on. */
export const FRESH_SEED = 1000;

const kindOf = (fill: ListedFill) => (fill === "both" ? "both" : "oneWay");

export const leastBlindMoves = (game: GameWithAces, fill: ListedFill, level: Level): number | undefined =>
  BLIND_MOVES[game][kindOf(fill)][level];

/**
 * The games take turns among `positions`.
 * It ends as soon as the wins stray from the range by about one and a half standard deviations.
 */
export function passes(
  positions: readonly Position[],
  [panel, games, least, most]: Trial,
  index: number,
): boolean {
  const seed = index * SEEDS_A_TRIAL;
  for (let played = 1, wins = 0; played <= games; played++) {
    const position = positions[played % positions.length];
    wins += Number(modelWins(position, { ...panel[(played - 1) % panel.length], seed: seed + played }));
    const slack = played < games ? 0.7 * Math.sqrt(played) : 0;
    if (wins < least * played - slack || wins > most * played + slack) return false;
  }
  return true;
}

export const passesTrials = (position: Position, fill: ListedFill, level: Level): boolean =>
  TRIALS[kindOf(fill)][level].every((trial, index) => passes([position], trial, index));
