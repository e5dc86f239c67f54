// Everything here is public for good. docs/library.md describes it.
// The functions take any game of the list. This file only gives them the types of the games that are released.

import type { Reading } from "./cards/notation/shape.ts";
import type { Card, Layout } from "./cards/card.ts";
import type { Arrangement } from "./cards/suits.ts";
import type { Budget, PlayedCount, SolvedCount } from "./engine/analysis.ts";
import type { Outcome } from "./engine/game.ts";
import type { Fill } from "./games/gaps/position.ts";
import type * as gaps from "./games/gaps/rules.ts";
import type { Best, RedealAdvice, RoundSolution as GapsSolution } from "./games/gaps/solution.ts";
import type { RimpiattinoCount, RimpiattinoSolution } from "./games/rimpiattino/analysis.ts";
import type * as rimpiattino from "./games/rimpiattino/rules.ts";
import * as layouts from "./library/layout.ts";
import * as surveys from "./library/odds.ts";
import * as states from "./library/state.ts";

export { GameError } from "./cards/error.ts";
export { LayoutError } from "./cards/notation/error.ts";

export type { Reading };
export type { Suit } from "./cards/card.ts";
export type { Placement } from "./cards/place.ts";
export type {
  Arrangement,
  Best,
  Budget,
  Card,
  Fill,
  GapsSolution,
  Layout,
  Outcome,
  RedealAdvice,
  RimpiattinoSolution,
};
export type {
  AnyMove as Move,
  AnySolution as Solution,
  GameId as Game,
  HeldGapsState as GapsState,
  HeldRimpiattinoState as RimpiattinoState,
  HeldState as State,
  StartOptions as Options,
};

/** Enigma plays as Rimpiattino does; each of its deals has exactly one winning arrangement. */
type RimpiattinoId = "rimpiattino" | "enigma";
type GapsId = "lacune" | "buchi" | "montana";
type GameId = RimpiattinoId | GapsId;

interface StartOptions {
  /** Fixes the rows' suits, from top to bottom, as in `"DCBS"`. Without it, the player chooses them. */
  readonly suits?: Arrangement | null;
  /** The gap games: the rule that decides what a gap takes. `"right"` by default, but in Montana `"montana"`. */
  readonly fill?: Fill;
  /** The gap games: from 0 to 3. By default 0, but in Montana 2, or 3 under `"addiction"`. */
  readonly redeals?: number;
}

interface HeldRimpiattinoState extends rimpiattino.RimpiattinoState {
  readonly game: RimpiattinoId;
}

interface HeldGapsState extends gaps.GapsState {
  readonly game: GapsId;
}

/** A game at one moment. Plain data that is never changed, so it can be kept for undo or stored as JSON. */
type HeldState = HeldRimpiattinoState | HeldGapsState;
type AnyMove = rimpiattino.RimpiattinoMove | gaps.GapsMove;
type AnySolution = RimpiattinoSolution | GapsSolution;

export interface OddsOptions extends StartOptions {
  /** How many deals to play: by default 1,000,000 of Rimpiattino, 200 of Lacune, 1,000 of Buchi, 100 of Montana. */
  readonly deals?: number;
  /** The first deal's number. 1 by default. */
  readonly from?: number;
  /** The gap games: the positions to search in a deal before it counts as unknown. */
  readonly nodes?: number;
}

export interface Odds extends SolvedCount, Partial<Pick<RimpiattinoCount, "byWinning">> {
  /** A 95% interval for the winnable share, which counts the unknown deals both ways. */
  readonly interval: surveys.Interval;
}

export interface ModelOddsOptions extends Omit<OddsOptions, "nodes"> {
  /** How many moves ahead the model player sees. */
  readonly sight: number;
}

export interface ModelOdds extends PlayedCount {
  /** A 95% interval for the share won. */
  readonly interval: surveys.Interval;
}

/** The layout of a numbered deal, 1 to 4294967295: the same on every platform and in every release. */
export const deal: (game: GameId, number: number) => Card[] = layouts.deal;

/** Reads a layout as people type it, or from the bytes of a file. Throws a `LayoutError`. */
export const parse: (game: GameId, input: string | Uint8Array) => Card[] = layouts.parse;

/** Reads as `parse` does, and also gives the suits of a position's aces and the rules that the text names. */
export const parsePosition: (game: GameId, input: string | Uint8Array) => Reading = layouts.parsePosition;

/** The layout as it lies on the table, a row a line, with Rimpiattino's reserve last. `parse` reads it back. */
export const print: (game: GameId, layout: Layout) => string = layouts.print;

/** The state before the first move. */
export const start = states.start as {
  (game: RimpiattinoId, layout: Layout, options?: Pick<StartOptions, "suits">): HeldRimpiattinoState;
  (game: GapsId, layout: Layout, options?: StartOptions): HeldGapsState;
  (game: GameId, layout: Layout, options?: StartOptions): HeldState;
};

/** Every move that `play` takes in this state. */
export const legalMoves = states.legalMoves as (state: HeldState) => AnyMove[];

/** The state after a move. Throws a `GameError` with the code `illegal-move` for any other than `legalMoves`. */
export const play = states.play as <S extends HeldState>(state: S, move: AnyMove) => S;

/** Rimpiattino's last chance counts as `"playing"`: its moves turn the remaining cards. */
export const outcome: (state: HeldState) => Outcome = states.outcome;

/**
 * Whether the game can still be won from this state, without a redeal. Rows keep the suits that they have, unless
 * only moving an ace wins. With a redeal left and no win, `best` gives the most cards that can be settled first,
 * and `advice` the moves to the best chance. The budget bounds the search of the gap games; Rimpiattino needs none.
 */
export const solve = states.solve as {
  (state: HeldRimpiattinoState, budget?: Budget): RimpiattinoSolution;
  (state: HeldGapsState, budget?: Budget): GapsSolution;
  (state: HeldState, budget?: Budget): AnySolution;
};

/**
 * How many numbered deals perfect play wins, or with `sight` a model of a player. With redeals and no `sight`, how
 * many the game's hints win. No clock limits it, so every machine gives the same answer.
 */
export const odds = surveys.odds as {
  (game: GapsId, options: ModelOddsOptions): ModelOdds;
  (game: "rimpiattino" | "lacune" | "buchi", options?: OddsOptions & { readonly redeals?: 0 }): Odds;
  (game: "montana", options: OddsOptions & { readonly redeals: 0 }): Odds;
  (game: GapsId, options: OddsOptions & { readonly redeals: 1 | 2 | 3 }): ModelOdds;
  (game: "montana", options?: Omit<OddsOptions, "redeals">): ModelOdds;
  (game: Exclude<GameId, "enigma">, options?: OddsOptions): Odds | ModelOdds;
};
