import { cardOf, isWholeDeck, type Layout } from "../cards/card.ts";
import { GameError } from "../cards/error.ts";
import { ROWS } from "../cards/place.ts";
import { FILLS } from "../games/gaps/position.ts";
import * as gaps from "../games/gaps/rules.ts";
import * as rimpiattino from "../games/rimpiattino/rules.ts";
import { isObject } from "./check.ts";
import type { Game, GapsGame, Options, RimpiattinoGame } from "./games.ts";
import { readOptions } from "./games.ts";
import { deckOf, GAME_IDS, isGaps, readGame } from "../play/setup.ts";
import { checkLayout } from "./layout.ts";

export interface RimpiattinoState extends rimpiattino.RimpiattinoState {
  readonly game: RimpiattinoGame;
}

export interface GapsState extends gaps.GapsState {
  readonly game: GapsGame;
}

/** A game at one moment. Plain data that is never changed, so it can be kept for undo or stored as JSON. */
export type State = RimpiattinoState | GapsState;
export type Move = rimpiattino.RimpiattinoMove | gaps.GapsMove;
export type Outcome = "playing" | "won" | "lost";

export const isGapsState = (state: State): state is GapsState => isGaps(state.game);

/** The state before the first move. */
export function start(
  game: RimpiattinoGame,
  layout: Layout,
  options?: Pick<Options, "suits">,
): RimpiattinoState;
export function start(game: GapsGame, layout: Layout, options?: Options): GapsState;
export function start(game: Game, layout: Layout, options?: Options): State;
export function start(game: Game, layout: Layout, options: Options = {}): State {
  game = readGame(game);
  checkLayout(game, layout);
  const rules = readOptions(game, options);
  return isGaps(game)
    ? { game, ...gaps.start(deckOf(game), layout, rules) }
    : { game, ...rimpiattino.start(layout, rules.suits) };
}

/** Every move that `play` takes in this state. */
export function legalMoves(state: State): Move[] {
  checkState(state);
  return isGapsState(state) ? gaps.legalMoves(state) : rimpiattino.legalMoves(state);
}

/** The state after a move. Throws a `GameError` with the code `illegal-move` for any other than `legalMoves`. */
export function play<S extends State>(state: S, move: Move): S {
  checkState(state);
  if (!isMove(move)) throw new GameError("illegal-move", "That is not a move: see legalMoves.");
  const next = isGapsState(state)
    ? gaps.play(state, move as gaps.GapsMove)
    : rimpiattino.play(state, move as rimpiattino.RimpiattinoMove);
  return { ...state, ...next };
}

/** Rimpiattino's last chance counts as `"playing"`: its moves turn the remaining cards. */
export function outcome(state: State): Outcome {
  checkState(state);
  const phase = isGapsState(state) ? gaps.outcomeOf(state) : rimpiattino.phaseOf(state);
  return phase === "last-chance" ? "playing" : phase;
}

function isMove(move: Move): boolean {
  if (!isObject(move)) return false;
  if ("turn" in move) return isObject(move.turn);
  return "redeal" in move ? move.redeal === true : typeof move.card === "string";
}

const isList = (value: unknown, length: number) => Array.isArray(value) && value.length === length;

function isSound(state: State): boolean {
  if (!isObject(state) || !GAME_IDS.includes(state.game) || !isList(state.heads, ROWS.length)) return false;
  const deck = deckOf(state.game);
  const heads = state.heads.filter((suit) => suit !== null);
  if (deck.suits.filter((suit) => heads.includes(suit)).length !== heads.length) return false;
  if (isGapsState(state)) {
    const aces = deck.suits.map((suit) => cardOf(1, suit));
    return (
      state.deck?.ranks === deck.ranks &&
      String(state.deck.suits) === String(deck.suits) &&
      FILLS.includes(state.fill) &&
      isList(state.cells, ROWS.length * deck.ranks) &&
      isWholeDeck(deck, [...aces, ...state.cells.filter((cell) => cell !== null)])
    );
  }
  return (
    isList(state.faces, rimpiattino.PLACES) &&
    isList(state.tableau, rimpiattino.PLACES) &&
    isWholeDeck(deck, state.tableau.concat(state.reserve))
  );
}

export function checkState(state: State): void {
  if (!isSound(state)) throw new GameError("bad-state", "That is not a state: take one from start or play.");
}
