import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { hashText } from "../../cards/shuffle.ts";
import { MOST_MOVES, PlayerBoard, type Tastes } from "./player-board.ts";
import type { Position } from "./position.ts";
import { redeal } from "./redeal.ts";

export interface Weights extends Tastes {
  /** The most that a whim adds to a move's worth. */
  readonly whim: number;
}

export const WEIGHTS: Weights = { settled: 10, live: 8, waiting: 3, whim: 4 };

/** A model of a person who never undoes and takes no hint. No person's games went into it. */
export interface Model {
  /** How many moves it looks ahead: 1 or more. Each one about triples the time. */
  readonly sight: number;
  /** Used only when it is stuck. */
  readonly redeals?: number;
  /** Decides its whims: the same seed plays the same game. */
  readonly seed: number;
  readonly weights?: Weights;
}

/** The moves after which a player who is getting nowhere takes a redeal, or gives up. */
const PATIENCE = 400;
const WHIM_STEPS = 1024;
const WON = 1e6;

/** The most liked of the positions `sight` moves ahead, or where a line stops before that. */
function outlook(board: PlayerBoard, sight: number, tastes: Tastes, moves: number[]): number {
  if (board.isWon()) return WON;
  const first = sight * MOST_MOVES;
  const end = sight > 0 ? board.listMoves(moves, first) : first;
  if (end === first) return board.liking(tastes);
  let best = 0;
  for (let i = first; i < end; i++) {
    board.toggle(moves[i]);
    best = Math.max(best, outlook(board, sight - 1, tastes, moves));
    board.toggle(moves[i]);
  }
  return best;
}

/** Plays until the game is won or no move leads to a new position. */
function playOut(board: PlayerBoard, sight: number, weights: Weights, random: RandomGenerator): void {
  const moves = Array<number>((sight + 1) * MOST_MOVES).fill(0);
  const met = board.hasCycles ? new Set<number>() : null;
  for (let played = 0; played < PATIENCE && !board.isWon(); played++) {
    const count = board.listMoves(moves, 0);
    let chosen = -1;
    let best = -1;
    for (let i = 0; i < count; i++) {
      board.toggle(moves[i]);
      const whim = (weights.whim * uniformInt(random, 0, WHIM_STEPS)) / WHIM_STEPS;
      const worth = count === 1 ? 0 : outlook(board, sight - 1, weights, moves) + whim;
      if (worth > best && !met?.has(board.key())) {
        best = worth;
        chosen = moves[i];
      }
      board.toggle(moves[i]);
    }
    if (chosen < 0) return;
    board.toggle(chosen);
    met?.add(board.key());
  }
}

/** Plays one game. Free rows take the aces that are left, in the deck's order of suits. */
export function modelWins(
  position: Position,
  { sight, redeals = 0, seed, weights = WEIGHTS }: Model,
): boolean {
  const random = xoroshiro128plusFromState(["a", "b", "c", "d"].map((word) => hashText(word, seed) | 0));
  let board = new PlayerBoard(position);
  for (let left = redeals; ; left--) {
    playOut(board, sight, weights, random);
    if (board.isWon() || left <= 0) return board.isWon();
    const stuck = board.position();
    board = new PlayerBoard({ ...stuck, cells: redeal(stuck) });
  }
}
