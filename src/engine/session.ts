import { sameMove } from "../cards/move.ts";
import type { Options, Outcome } from "./game.ts";
import { NO_PAST, type Past, type Result, type Try } from "./history.ts";
import { dealKey, isSameSetup, type Setup } from "./setup.ts";

/** A table that can be resumed. What else has happened on its deal is in the history. */
export interface Save<Move = unknown, Own extends Options = Options> {
  readonly setup: Setup<Own>;
  readonly moves: readonly Move[];
  /** Moves taken back, the next to redo first. */
  readonly undone: readonly Move[];
  /** A card has moved, or the player has made a note or a discovery. */
  readonly begun: boolean;
  /** The try on the table, once a card has moved, and how it stands. A win stays, whatever is undone. */
  readonly tryId: string | null;
  readonly result: Result | null;
  /** Milliseconds of play. */
  readonly elapsed: number;
  /** Card moves and redeals taken back. */
  readonly undos: number;
  /** The times that it was lost and went on all the same: a loss undone, or a wrong answer. */
  readonly setbacks: number;
  /** The game's own, after `Game.memo`. An entry that is missing has its default. */
  readonly memo: Readonly<Record<string, unknown>>;
  /** What a restart or a new game replaced, until the next move. */
  readonly previous: Save<Move, Own> | null;
  /** Sequence numbers from `Store.nextOrder`, or 0: of its last storing, its last move or note, and its leaving. */
  readonly storedSeq: number;
  readonly playedSeq: number;
  readonly leftSeq: number;
  /** The last move or note by the device's clock, in milliseconds since 1970, to show to the player. */
  readonly playedAt: number;
}

/** The table on screen: a save, its positions, and its deal's past as of the last step that was stored. */
export interface Session<State = unknown, Move = unknown, Own extends Options = Options>
  extends Save<Move, Own>, Past {
  /** The position before each move, then the present one. */
  readonly states: readonly State[];
}

export const stateOf = <State>({ states }: Session<State>): State => states[states.length - 1];
export const outcomeOf = (session: Session): Outcome => session.setup.game.outcome(stateOf(session));

export const currentTry = ({ tries, tryId }: Session): Try | undefined =>
  tries.find(({ id }) => id === tryId);
export const tryNumber = (session: Session): number => currentTry(session)?.try ?? 0;

type Moves = Pick<Save, "setup" | "moves">;

const movesOfKind = ({ setup, moves }: Moves, ...kinds: string[]): unknown[] =>
  moves.filter((move) => kinds.includes(setup.game.kindOf(move)));

export const cardMovesOf = (save: Moves): unknown[] => movesOfKind(save, "card");
export const redealsOf = (save: Moves): unknown[] => movesOfKind(save, "redeal");
export const notesOf = (save: Moves): unknown[] => movesOfKind(save, "note");

export const isUnfinished = ({ begun, result }: Save): boolean => begun && !result;
export const isLeft = ({ result }: Save): boolean => result === "left";

/** What is looked at after a win does not change that win. */
export function isHelped(session: Session): boolean {
  const own = currentTry(session);
  return own?.result === "won" ? !!own.helped : session.helped;
}

/** Replays a save. Throws if one of its moves, made or undone, is illegal. */
export function resume(save: Save): Session {
  const { game, layout, options } = save.setup;
  const states = [game.start(layout, options)];
  for (const move of [...save.moves, ...save.undone]) states.push(game.play(states[states.length - 1], move));
  return { ...NO_PAST, ...save, states: states.slice(0, save.moves.length + 1) };
}

/** A fresh table, with those of the `carried` notes and preparations that it allows. */
export function begin(setup: Setup, carried: readonly unknown[] = []): Session {
  const fresh = resume({
    setup,
    moves: [],
    undone: [],
    begun: false,
    tryId: null,
    result: null,
    elapsed: 0,
    undos: 0,
    setbacks: 0,
    memo: {},
    previous: null,
    storedSeq: 0,
    playedSeq: 0,
    leftSeq: 0,
    playedAt: 0,
  });
  const allows = (session: Session, move: unknown): boolean =>
    setup.game.legalMoves(stateOf(session)).some((legal) => sameMove(legal, move));
  return movesOfKind({ setup, moves: carried }, "note", "preparation").reduce<Session>(
    (next, move) => (allows(next, move) ? play(next, move, "") : next),
    fresh,
  );
}

function withResult(session: Session): Session {
  if (session.tryId === null || session.result === "won" || isLeft(session)) return session;
  const outcome = outcomeOf(session);
  return { ...session, result: outcome === "playing" ? null : outcome };
}

/** `freshId` names the try, if this move starts one. A try that was left stays lost, so playing on starts another. */
export function play(session: Session, move: unknown, freshId: string): Session {
  const { game } = session.setup;
  const kind = game.kindOf(move);
  const isRedo = session.undone.length > 0 && sameMove(session.undone[0], move);
  const startsTry = (kind === "card" || kind === "redeal") && (session.tryId === null || isLeft(session));
  return withResult({
    ...session,
    moves: [...session.moves, move],
    states: [...session.states, game.play(stateOf(session), move)],
    undone: isRedo ? session.undone.slice(1) : [],
    ...(kind !== "preparation" && { begun: true, previous: null }),
    ...(startsTry && { tryId: freshId, result: null }),
  });
}

export function canUndo({ setup, moves, states }: Session): boolean {
  const last = moves.length - 1;
  return last >= 0 && setup.game.canUndo(states[last], moves[last], states[last + 1]);
}

/** Goes back to the position after the first `count` moves. */
export function rewind(session: Session, count: number): Session {
  const dropped = session.moves.slice(count);
  if (dropped.length === 0) return session;
  const endsTry = session.result === "lost" && session.setup.game.genre === "puzzle";
  return withResult({
    ...session,
    moves: session.moves.slice(0, count),
    states: session.states.slice(0, count + 1),
    undone: [...dropped, ...session.undone],
    undos: session.undos + movesOfKind({ ...session, moves: dropped }, "card", "redeal").length,
    setbacks: session.setbacks + Number(outcomeOf(session) === "lost"),
    ...(endsTry && { tryId: null, result: null }),
  });
}

export const undo = (session: Session): Session =>
  canUndo(session) ? rewind(session, session.moves.length - 1) : session;

/** A wrong answer is a lost try, after which the table goes on. These are the two steps to store. */
export function answerWrongly(session: Session, freshId: string): [lost: Session, after: Session] {
  const tryId = session.result === null ? (session.tryId ?? freshId) : freshId;
  const lost: Session = { ...session, begun: true, tryId, result: "lost", previous: null };
  return [lost, { ...lost, tryId: null, result: null, setbacks: session.setbacks + 1 }];
}

export const isInPlay = ({ tryId, result }: Save): boolean => tryId !== null && result === null;

export const leave = <S extends Save>(save: S, order: number): S =>
  isInPlay(save) ? { ...save, result: "left", leftSeq: order } : save;

/** Takes the leaving back. */
export const rejoin = <S extends Save>(save: S): S =>
  isLeft(save) ? { ...save, result: null, leftSeq: 0 } : save;

/** A fresh table in place of `old`, which can be taken back until the next move. The same cards keep their notes. */
export function replace(old: Save, setup: Setup, order: number): Session {
  const own = { ...toSave(old), previous: null, storedSeq: order };
  // After two presses in a row, the game worth taking back is the one that had moves.
  const hasMoves = old.tryId !== null || cardMovesOf(old).length > 0;
  const previous = hasMoves ? own : (old.previous ?? (isSameSetup(setup, old.setup) ? null : own));
  if (dealKey(setup) !== dealKey(old.setup)) return { ...begin(setup), previous };
  const fresh = { ...begin(setup, notesOf(old)), memo: old.memo, previous };
  // Until a card moves there is no try to keep the thinking time and the wrong answers.
  const { begun, elapsed, setbacks } = old;
  return old.tryId ? fresh : { ...fresh, begun, elapsed, setbacks };
}

/** Without the positions and the past, which a replay and the history give back. */
export function toSave(session: Save): Save {
  const save: Save & { -readonly [Name in keyof Session]?: unknown } = { ...session };
  for (const name of ["states", "tries", "helped", "beginnings"] as const) delete save[name];
  return save;
}
