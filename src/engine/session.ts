import { sameMove } from "../cards/move.ts";
import type { Heads } from "../cards/suits.ts";
import type { Options, Outcome } from "./game.ts";
import { dealKey, isSameTable, type Setup } from "./setup.ts";

/** From worst to best. `left` is a try given up for a restart or a new game: a loss that can be taken back. */
export const RESULTS = ["left", "lost", "won"] as const;
export type Result = (typeof RESULTS)[number];

const rank = (result: Result | null): number => (result ? RESULTS.indexOf(result) : -1);
export const isBetter = (a: Result | null, b: Result | null): boolean => rank(a) > rank(b);

/** One attempt at a deal, from its first card move. Format 1 kept none of the optional fields. */
export interface Try {
  /** Unique, and in order of time. */
  readonly id: string;
  readonly heads: Heads;
  readonly result: Result | null;
  readonly score?: number;
  readonly undos?: number;
  readonly setbacks?: number;
  readonly helped?: boolean;
  /** When it was given up, in milliseconds since 1970. */
  readonly leftAt?: number;
}

/** A game in progress. */
export interface Save<Move = unknown, Own extends Options = Options> {
  readonly setup: Setup<Own>;
  readonly moves: readonly Move[];
  /** Moves taken back, the next to redo first. */
  readonly undone: readonly Move[];
  /** Every try on this deal. `tryId` names the one on the table, once a card has moved. */
  readonly tries: readonly Try[];
  readonly tryId: string | null;
  readonly helped: boolean;
  /** Milliseconds of play. */
  readonly elapsed: number;
  /** Card moves taken back. */
  readonly undos: number;
  /** The times that it was lost and went on all the same: a loss undone, or a wrong answer. */
  readonly setbacks: number;
  /** The game's own, after `Game.memo`. An entry that is missing has its default. */
  readonly memo: Readonly<Record<string, unknown>>;
  /** The player's date at the first move, note or discovery on this deal, in any try. */
  readonly begunOn: string | null;
  /** What a restart or a new game replaced, until the next move. */
  readonly previous: Save<Move, Own> | null;
  /** When it was last stored, and when it last had a move or a note, in milliseconds since 1970. */
  readonly updated: number;
  readonly played: number;
}

export interface Session<State = unknown, Move = unknown, Own extends Options = Options> extends Save<
  Move,
  Own
> {
  /** The position before each move, then the present one. */
  readonly states: readonly State[];
}

export const stateOf = <State>({ states }: Session<State>): State => states[states.length - 1];
export const outcomeOf = (session: Session): Outcome => session.setup.game.outcome(stateOf(session));

export const currentTry = ({ tries, tryId }: Save): Try | undefined => tries.find(({ id }) => id === tryId);
export const tryNumber = ({ tries, tryId }: Save): number => tries.findIndex(({ id }) => id === tryId) + 1;

export const cardMovesOf = ({ setup, moves }: Pick<Save, "setup" | "moves">): unknown[] =>
  moves.filter((move) => setup.game.kindOf(move) === "card");

export const notesOf = ({ setup, moves }: Save): unknown[] =>
  moves.filter((move) => setup.game.kindOf(move) === "note");

/** Before its first try, a deal may be begun by a discovery that leaves no note. */
export const hasBegun = (save: Save): boolean =>
  !!(save.tryId || notesOf(save).length || (save.begunOn && !save.tries.length));
export const isUnfinished = (save: Save): boolean => hasBegun(save) && !currentTry(save)?.result;
export const isLeft = (save: Save): boolean => currentTry(save)?.result === "left";

/** What is looked at after a win does not change that win. */
export function isHelped(save: Save): boolean {
  const own = currentTry(save);
  return own?.result === "won" ? (own.helped ?? save.helped) : save.helped;
}

/** Won with no help, no undo and no wrong answer. */
export const isClean = ({ result, helped, undos, setbacks }: Omit<Try, "id" | "heads">): boolean =>
  result === "won" && !helped && undos === 0 && !setbacks;

/** Replays a save. Throws if one of its moves, made or undone, is illegal. */
export function resume(save: Save): Session {
  const { game, layout, options } = save.setup;
  const states = [game.start(layout, options)];
  for (const move of [...save.moves, ...save.undone]) states.push(game.play(states[states.length - 1], move));
  return { ...save, states: states.slice(0, save.moves.length + 1) };
}

/** A fresh table, with those of the `carried` moves that it allows. None of them may be a card move. */
export function begin(setup: Setup, carried: readonly unknown[] = []): Session {
  const fresh = resume({
    setup,
    moves: [],
    undone: [],
    tries: [],
    tryId: null,
    helped: false,
    elapsed: 0,
    undos: 0,
    setbacks: 0,
    memo: {},
    begunOn: null,
    previous: null,
    updated: 0,
    played: 0,
  });
  const allows = (session: Session, move: unknown): boolean =>
    setup.game.legalMoves(stateOf(session)).some((legal) => sameMove(legal, move));
  return carried.reduce<Session>((next, move) => (allows(next, move) ? play(next, move, "") : next), fresh);
}

/** `freshId` names the try, if this move starts one. A try that was left stays lost, so playing on starts another. */
export function play(session: Session, move: unknown, freshId: string): Session {
  const { game } = session.setup;
  const kind = game.kindOf(move);
  const isRedo = session.undone.length > 0 && sameMove(session.undone[0], move);
  return noteTry({
    ...session,
    moves: [...session.moves, move],
    states: [...session.states, game.play(stateOf(session), move)],
    undone: isRedo ? session.undone.slice(1) : [],
    tryId: kind === "card" && (session.tryId === null || isLeft(session)) ? freshId : session.tryId,
    previous: kind === "preparation" ? session.previous : null,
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
  return noteTry({
    ...session,
    moves: session.moves.slice(0, count),
    states: session.states.slice(0, count + 1),
    undone: [...dropped, ...session.undone],
    undos: session.undos + cardMovesOf({ ...session, moves: dropped }).length,
    setbacks: session.setbacks + Number(outcomeOf(session) === "lost"),
  });
}

export const undo = (session: Session): Session =>
  canUndo(session) ? rewind(session, session.moves.length - 1) : session;

/** Brings the current try up to date. A win stays as it was won, whatever is undone or looked at afterwards. */
export function noteTry(session: Session): Session {
  const known = currentTry(session);
  if (session.tryId === null || known?.result === "won" || isLeft(session)) return session;
  const { setup, undos, setbacks, helped } = session;
  const outcome = outcomeOf(session);
  const noted: Try = {
    id: session.tryId,
    heads: setup.game.heads(stateOf(session)),
    result: outcome === "playing" ? null : outcome,
    score: setup.game.score(stateOf(session)),
    undos,
    setbacks,
    helped,
  };
  const tries = known
    ? session.tries.map((other) => (other === known ? noted : other))
    : [...session.tries, noted];
  return { ...session, tries };
}

/** Help, tries and the day begun belong to the deal, so they carry over from other saves of the same cards. */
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
    begunOn: [heir, ...relatives].flatMap(({ begunOn }) => begunOn ?? []).sort()[0] ?? null,
  };
}

function withCurrentTry<S extends Save>(save: S, changes: Partial<Try>): S {
  return { ...save, tries: save.tries.map((own) => (own.id === save.tryId ? { ...own, ...changes } : own)) };
}

export const leave = <S extends Save>(save: S, now: number): S =>
  currentTry(save)?.result === null ? withCurrentTry(save, { result: "left", leftAt: now }) : save;

/** Takes the leaving back. */
export const rejoin = <S extends Save>(save: S): S =>
  isLeft(save) ? withCurrentTry(save, { result: null, leftAt: undefined }) : save;

/** A fresh table in place of `old`, which can be taken back until the next move. The same cards keep their notes. */
export function replace(old: Save, setup: Setup, now: number): Session {
  const own = { ...toSave(old), previous: null, updated: now };
  const isSameDeal = dealKey(setup) === dealKey(old.setup);
  // After two presses in a row, the game worth taking back is the one that had moves.
  const previous = old.tryId ? own : (old.previous ?? (isSameTable(setup, old.setup) ? null : own));
  const fresh = isSameDeal ? { ...begin(setup, notesOf(old)), memo: old.memo } : begin(setup);
  // Until a card moves there is no try to keep the thinking time and the wrong answers.
  const { elapsed, setbacks } = isSameDeal && !old.tryId ? old : fresh;
  return { ...inherit(fresh, [leave(old, now)]), elapsed, setbacks, previous };
}

/** Without the positions, which a replay gives back. */
export function toSave(session: Save): Save {
  const save: Save & { states?: unknown } = { ...session };
  delete save.states;
  return save;
}
