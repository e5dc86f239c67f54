// Everything here is public for good. docs/library.md describes it.

export { GameError } from "./cards/error.ts";
export { LayoutError } from "./cards/notation/error.ts";
export { deal, parse, print } from "./library/layout.ts";
export { odds } from "./library/odds.ts";
export { solve } from "./library/solve.ts";
export { legalMoves, outcome, play, start } from "./library/state.ts";

export type { Card, Layout, Suit } from "./cards/card.ts";
export type { Placement } from "./cards/place.ts";
export type { Arrangement } from "./cards/suits.ts";
export type { Fill } from "./games/gaps/position.ts";
export type { Budget, Solution as GapsSolution } from "./games/gaps/solution.ts";
export type { Game, Options } from "./library/games.ts";
export type { Odds, OddsOptions } from "./library/odds.ts";
export type { RimpiattinoSolution, Solution } from "./library/solve.ts";
export type { GapsState, Move, Outcome, RimpiattinoState, State } from "./library/state.ts";
