import { cardOf, type Suit } from "../../cards/card.ts";
import { type Placement, ROWS } from "../../cards/place.ts";
import { type Arrangement, FREE_HEADS } from "../../cards/suits.ts";
import { type Position, startsWithTwos } from "./position.ts";
import { type GapsMove, type GapsState, outcomeOf, play, type Redeal } from "./rules.ts";
import type { Route } from "./solution.ts";

// Kinds of moves, and the moves that the page offers beyond the rules.

/** Moves within one round, those of the aces included. */
export type Line = readonly GapsMove[];

export const REDEAL: Redeal = { redeal: true };

/** A redeal beyond those of the options, which a blocked player may ask for. It is help. */
export const GRANTED_REDEAL = { redeal: true, granted: true } as const;

export const grantedMoves = (state: GapsState): GapsMove[] =>
  outcomeOf(state) === "lost" ? [GRANTED_REDEAL] : [];

export function playAtTable(state: GapsState, move: GapsMove): GapsState {
  const isGranted = "granted" in move && outcomeOf(state) === "lost";
  return isGranted ? play({ ...state, redeals: 1 }, REDEAL) : play(state, move);
}

export const isCardMove = (move: GapsMove): move is Placement => "card" in move && move.place > 0;
export const isAceMove = (move: GapsMove): boolean => "card" in move && move.place === 0;

const canMoveAces = ({ fill, acesFixed }: GapsState): boolean => !acesFixed && !startsWithTwos(fill);

/** Whether an ace that is placed can still go to another row. */
export const mayReorderAces = (state: GapsState): boolean => canMoveAces(state) && state.heads.some(Boolean);

/** The same cards, for a search that may put the aces in any order. */
export const withFreeAces = (state: GapsState): Position => ({ ...state, heads: FREE_HEADS });

/** The moves that bring the aces into this order: none where they cannot move. */
function arrangeAces(state: GapsState, suits: Arrangement): GapsMove[] {
  const row = ROWS.find((row) => state.heads[row - 1] !== suits[row - 1]);
  if (row === undefined || !canMoveAces(state)) return [];
  const move = { card: cardOf(1, suits[row - 1] as Suit), row, place: 0 };
  return [move, ...arrangeAces(play(state, move), suits)];
}

export const lineOf = (state: GapsState, { suits, moves }: Route): Line => [
  ...(suits ? arrangeAces(state, suits) : []),
  ...moves,
];

/** The position before each move of a line, then its end. Throws if a move is not legal. */
export function statesAlong(start: GapsState, line: Line): GapsState[] {
  const states = [start];
  for (const move of line) states.push(play(states[states.length - 1], move));
  return states;
}

/** The moves that give each free row one of the aces that wait. */
export function placeFreeAces(state: GapsState): GapsMove[] {
  const free = state.deck.suits.filter((suit) => !state.heads.includes(suit));
  return arrangeAces(state, state.heads.map((suit) => suit ?? free.shift()).join(""));
}
