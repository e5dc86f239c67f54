import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { hashText } from "../../cards/shuffle.ts";
import { firstOf, larger, PlayerBoard, type Tastes } from "./player-board.ts";
import type { Position } from "./position.ts";
import { redeal } from "./redeal.ts";

export interface Weights extends Tastes {
  /** The most that a whim adds to a move's worth. */
  readonly whim: number;
}

const WEIGHTS: Weights = { settled: 10, live: 8, waiting: 3, whim: 4 };

/** A model of a person who never undoes and takes no hint. No person's games went into it. */
export interface Model {
  /** How many moves it looks ahead: 1 or more. Each one about doubles the time. */
  readonly sight: number;
  /** Used only when it is stuck. */
  readonly redeals?: number;
  /** Its redeals are shuffled by its seed, so that its wins on a deal do not rest on one lucky shuffle. */
  readonly hasOwnShuffles?: boolean;
  /** Decides its whims: the same seed plays the same game. */
  readonly seed: number;
  readonly weights?: Weights;
  /** Is shown the position after each card move. */
  onMove?(position: Position): void;
}

/** The moves after which a player who is getting nowhere takes a redeal, or gives up. */
const PATIENCE = 400;
const WON = 1e6;

/**
 * The most liked of the positions `sight` moves ahead, or where a line stops before that.
 * `covered` moves lead only to positions that were seen with the moves in another order.
 */
function outlook(board: PlayerBoard, sight: number, covered: number): number {
  if (board.isWon()) return WON;
  const moves = sight > 0 ? board.legalMoves() : 0;
  if (moves === 0) return board.liking();
  let best = 0;
  for (let rest = moves & ~covered; rest; rest &= rest - 1) {
    const move = firstOf(rest);
    const card = board.cardOfMove(move);
    const stillCovered = sight > 1 ? board.commuting(move, moves & ~rest) : 0;
    board.toggle(move, card);
    best = larger(best, outlook(board, sight - 1, stillCovered));
    board.toggle(move, card);
  }
  return best;
}

/** Plays until the game is won or no move leads to a new position. */
function playOut(
  board: PlayerBoard,
  { sight, weights: { whim } = WEIGHTS, onMove }: Model,
  random: RandomGenerator,
): void {
  const met = board.hasCycles ? new Set<number>() : null;
  for (let played = 0; played < PATIENCE && !board.isWon(); played++) {
    const moves = board.legalMoves();
    const isForced = (moves & (moves - 1)) === 0;
    let chosen = -1;
    let best = -1;
    for (let rest = moves; rest; rest &= rest - 1) {
      const move = firstOf(rest);
      const card = board.cardOfMove(move);
      board.toggle(move, card);
      if (!met?.has(board.key())) {
        const worth = isForced ? 0 : outlook(board, sight - 1, 0) + whim * uniformFloat32(random);
        if (worth > best) [best, chosen] = [worth, move];
      }
      board.toggle(move, card);
    }
    if (chosen < 0) return;
    board.toggle(chosen, board.cardOfMove(chosen));
    met?.add(board.key());
    onMove?.(board.position());
  }
}

/** Plays one game. Free rows take the aces that are left, in the deck's order of suits. */
export function modelWins(position: Position, model: Model): boolean {
  const { redeals = 0, hasOwnShuffles, seed, weights = WEIGHTS } = model;
  const random = xoroshiro128plusFromState(["a", "b", "c", "d"].map((word) => hashText(word, seed) | 0));
  let board = new PlayerBoard(position, weights);
  for (let left = redeals; ; left--) {
    playOut(board, model, random);
    if (board.isWon() || left <= 0) return board.isWon();
    const stuck = board.position();
    board = new PlayerBoard({ ...stuck, cells: redeal(stuck, hasOwnShuffles ? seed : 0) }, weights);
  }
}
