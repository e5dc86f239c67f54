// Everything here is public for good. docs/library.md describes it.

export { GameError } from "./cards/error.ts";
export { LayoutError } from "./cards/notation/error.ts";
export { deal, parse, print } from "./play/library/layout.ts";
export { odds } from "./play/library/odds.ts";
export { solve } from "./play/library/solve.ts";
export { legalMoves, outcome, play, start } from "./play/library/state.ts";

export type { Card, Layout, Suit } from "./cards/card.ts";
export type { Placement } from "./cards/place.ts";
export type { Arrangement } from "./cards/suits.ts";
export type { Fill } from "./gaps/position.ts";
export type { Budget, Solution as GapsSolution } from "./gaps/solution.ts";
export type { Game, Options } from "./play/library/games.ts";
export type { Odds, OddsOptions } from "./play/library/odds.ts";
export type { RimpiattinoSolution, Solution } from "./play/library/solve.ts";
export type { GapsState, Move, Outcome, RimpiattinoState, State } from "./play/library/state.ts";
