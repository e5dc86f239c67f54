import * as v from "valibot";
import { GameError } from "../cards/error.ts";
import type { Analysis, Answer, Budget, Playing } from "../engine/analysis.ts";
import type { Game, Outcome } from "../engine/game.ts";
import { ANALYSES } from "../games/analyses.ts";
import { GAMES } from "../games/index.ts";
import {
  checkLayout,
  checkNames,
  isObject,
  optionNames,
  readGame,
  readRules,
  readWhole,
} from "./arguments.ts";

// What a program holds is the fields of a game's state, and the game's id as `game`.

/** The game as programs play it. */
export const playingOf = (game: Game): Playing => ({ ...game, ...ANALYSES[game.id]?.playing });

export function analysisOf({ id, name }: Game): Analysis {
  const analysis = ANALYSES[id];
  if (analysis) return analysis;
  throw new GameError("bad-game", `${name} has no solver: it can only be dealt and played.`);
}

function readState(held: unknown): { game: Game; state: unknown } {
  const game = GAMES.find(({ id }) => isObject(held) && id === held.game);
  const read = v.safeParse((game && ANALYSES[game.id]?.stateSchema) ?? v.unknown(), held, {
    abortEarly: true,
  });
  if (game && read.success) return { game, state: read.output };
  throw new GameError("bad-state", "That is not a state: take one from start or play.");
}

export function start(id: unknown, layout: unknown, options: unknown = {}): object {
  const game = readGame(id);
  checkLayout(game, layout);
  checkNames(options, optionNames());
  return { game: game.id, ...(playingOf(game).start(layout, readRules(game, options)) as object) };
}

export function legalMoves(held: unknown): unknown[] {
  const { game, state } = readState(held);
  return playingOf(game).legalMoves(state);
}

export function play(held: unknown, move: unknown): object {
  const { game, state } = readState(held);
  const read = v.safeParse(playingOf(game).moveSchema, move);
  if (!read.success) throw new GameError("illegal-move", "That is not a move: see legalMoves.");
  return { ...(held as object), ...(playingOf(game).play(state, read.output) as object) };
}

export function outcome(held: unknown): Outcome {
  const { game, state } = readState(held);
  return playingOf(game).outcome(state);
}

function readBudget(budget: unknown): Budget {
  checkNames(budget, ["nodes", "memory", "shouldStop"]);
  const { nodes, memory, shouldStop } = budget;
  if (shouldStop !== undefined && typeof shouldStop !== "function") {
    throw new GameError("bad-option", "shouldStop must be a function.");
  }
  return {
    nodes: nodes === undefined || nodes === Infinity ? undefined : readWhole("nodes", nodes, 1, Infinity),
    memory: memory === undefined ? undefined : readWhole("memory", memory, 1, Infinity),
    shouldStop: shouldStop as Budget["shouldStop"],
  };
}

export function solve(held: unknown, budget: unknown = {}): Answer {
  const { game, state } = readState(held);
  return analysisOf(game).solve(state, readBudget(budget));
}
