import { sameMove } from "../cards/move.ts";
import { FREE_HEADS, type Heads } from "../cards/suits.ts";
import type { Game, Move, Outcome, State } from "./game.ts";
import { GAMES } from "./games/index.ts";
import { dealKey, isSameTable, type Setup } from "./setup.ts";

/** From worst to best. `left` is a try given up for a restart or a new game: a loss that can be taken back. */
export const RESULTS = ["left", "lost", "won"] as const;
export type Result = (typeof RESULTS)[number];

const rank = (result: Result | null): number => (result ? RESULTS.indexOf(result) : -1);
export const isBetter = (a: Result | null, b: Result | null): boolean => rank(a) > rank(b);

/** One attempt at a deal, from its first card move. */
export interface Try {
  /** Unique, and in order of time. */
  readonly id: string;
  readonly heads: Heads;
  readonly result: Result | null;
}

/** A game in progress, as it is stored. */
export interface Save {
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** Moves taken back, the next to redo first. */
  readonly undone: readonly Move[];
  /** Every try on this deal. `tryId` names the one on the table, once a card has moved. */
  readonly tries: readonly Try[];
  readonly tryId: string | null;
  readonly helped: boolean;
  /** Milliseconds of play. */
  readonly elapsed: number;
  /** Enigma: the suits pencilled on the heads of the rows. */
  readonly pencilled: Heads;
  /** Lacune and Buchi: a proven way to win from here, kept while the player follows it. */
  readonly proof: readonly Move[];
  /** What a restart or a new game replaced, until the next card move. */
  readonly previous: Save | null;
  /** When it was last stored, and when its try last moved, in milliseconds since 1970. */
  readonly updated: number;
  readonly played: number;
}

export interface Session extends Save {
  /** The position before each move, then the present one. */
  readonly states: readonly State[];
}

export const gameOf = ({ setup }: Save): Game => GAMES[setup.game];
export const stateOf = ({ states }: Session): State => states[states.length - 1];
export const outcomeOf = (session: Session): Outcome => gameOf(session).outcome(stateOf(session));

export const currentTry = ({ tries, tryId }: Save): Try | undefined => tries.find(({ id }) => id === tryId);
export const tryNumber = ({ tries, tryId }: Save): number => tries.findIndex(({ id }) => id === tryId) + 1;
export const isUnfinished = (save: Save): boolean => currentTry(save)?.result === null;

export const isLeft = (save: Save): boolean => currentTry(save)?.result === "left";

export const isCardMove = (move: Move): boolean => "turn" in move || ("card" in move && move.place > 0);

/** Replays a save. Throws if one of its moves, made or undone, is illegal. */
export function resume(save: Save): Session {
  const game = gameOf(save);
  const states = [game.start(save.setup)];
  for (const move of [...save.moves, ...save.undone]) states.push(game.play(states[states.length - 1], move));
  return { ...save, states: states.slice(0, save.moves.length + 1) };
}

export function begin(setup: Setup): Session {
  return resume({
    setup,
    moves: [],
    undone: [],
    tries: [],
    tryId: null,
    helped: false,
    elapsed: 0,
    pencilled: FREE_HEADS,
    proof: [],
    previous: null,
    updated: 0,
    played: 0,
  });
}

/** `freshId` names the try, if this move starts one. A try that was left stays lost, so playing on starts another. */
export function play(session: Session, move: Move, freshId: string): Session {
  const isNext = ([next]: readonly Move[]): boolean => next !== undefined && sameMove(next, move);
  return noteTry({
    ...session,
    moves: [...session.moves, move],
    states: [...session.states, gameOf(session).play(stateOf(session), move)],
    undone: isNext(session.undone) ? session.undone.slice(1) : [],
    proof: isNext(session.proof) ? session.proof.slice(1) : [],
    tryId: isCardMove(move) && (session.tryId === null || isLeft(session)) ? freshId : session.tryId,
    previous: isCardMove(move) ? null : session.previous,
  });
}

export function canUndo(session: Session): boolean {
  const { moves, states } = session;
  const last = moves.length - 1;
  return last >= 0 && gameOf(session).canUndo(states[last], moves[last], states[last + 1]);
}

/** Goes back to the position after the first `count` moves. */
export function rewind(session: Session, count: number): Session {
  return noteTry({
    ...session,
    moves: session.moves.slice(0, count),
    states: session.states.slice(0, count + 1),
    undone: [...session.moves.slice(count), ...session.undone],
    proof: [],
  });
}

export const undo = (session: Session): Session =>
  canUndo(session) ? rewind(session, session.moves.length - 1) : session;

/** Brings the current try up to date. A win stays a win, whatever is undone afterwards. */
function noteTry(session: Session): Session {
  const known = currentTry(session);
  if (session.tryId === null || known?.result === "won" || isLeft(session)) return session;
  const outcome = outcomeOf(session);
  const noted: Try = {
    id: session.tryId,
    heads: stateOf(session).heads,
    result: outcome === "playing" ? null : outcome,
  };
  const tries = known
    ? session.tries.map((other) => (other === known ? noted : other))
    : [...session.tries, noted];
  return { ...session, tries };
}

/** Help and tries belong to the deal, so they carry over from other saves of the same cards. */
export function inherit<S extends Save>(heir: S, others: readonly Save[]): S {
  const relatives = others.filter(({ setup }) => dealKey(setup) === dealKey(heir.setup));
  const tries = new Map(heir.tries.map((own) => [own.id, own]));
  for (const other of relatives.flatMap((relative) => relative.tries)) {
    const known = tries.get(other.id);
    if (!known || (known.id !== heir.tryId && isBetter(other.result, known.result)))
      tries.set(other.id, other);
  }
  return {
    ...heir,
    helped: heir.helped || relatives.some(({ helped }) => helped),
    tries: [...tries.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}

export function leave<S extends Save>(save: S): S {
  const isOpen = (other: Try): boolean => other.id === save.tryId && other.result === null;
  return {
    ...save,
    tries: save.tries.map((other) => (isOpen(other) ? { ...other, result: "left" } : other)),
  };
}

/** A fresh table in place of `session`, which can be taken back until the next card move. */
export function replace(session: Save, setup: Setup): Session {
  const own = { ...toSave(session), previous: null };

  // After two presses in a row, the game worth taking back is the one that had moves.
  const previous = session.tryId
    ? own
    : (session.previous ?? (isSameTable(setup, session.setup) ? null : own));
  return { ...inherit(begin(setup), [leave(session)]), previous };
}

export function toSave(session: Save): Save {
  const { setup, moves, undone, tries, tryId, helped, elapsed, pencilled, proof, previous, updated, played } =
    session;
  return { setup, moves, undone, tries, tryId, helped, elapsed, pencilled, proof, previous, updated, played };
}
