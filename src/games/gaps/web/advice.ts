import { computed, signal } from "@preact/signals";
import { sameMove } from "../../../cards/move.ts";
import { dealKey } from "../../../engine/setup.ts";
import { SolverStopped } from "../../../web/solver/thread.ts";
import type { Table } from "../../../web/state/table.ts";
import type { Scope } from "../../../web/state/view.ts";
import { type Advice, Coach } from "../coach.ts";
import type { GapsRules } from "../game.ts";
import type { GapsMove, GapsState } from "../rules.ts";
import { createSearches } from "./searches.ts";

export type GapsTable = Table<GapsState, GapsMove, GapsRules>;

/** Most answers come sooner than this, and then the verdict does not flicker between two moves. */
const PATIENCE = 250;

/** The move is painted first, with the processor to itself. */
const HEAD_START = 100;

export type Adviser = ReturnType<typeof createAdviser>;

/** Puts questions about the table to the coach, and keeps the live verdict. */
export function createAdviser(table: GapsTable, scope: Scope) {
  const { session, state, settings, clock, selected, peeked } = table;
  const searches = createSearches(table.solver);
  const wantsVerdict = computed(() => settings.value.verdict);
  /** Null while the solver is at work. */
  const verdict = signal<Advice["verdict"] | null>(null);
  let current: { deal: string; coach: Coach } | undefined;

  /** One coach a deal. It starts from the proof that the save holds, if the player has kept to it. */
  function coach(): Coach {
    const { setup, moves, memo } = session.peek();
    if (current?.deal !== dealKey(setup)) {
      current = { deal: dealKey(setup), coach: new Coach(searches.search) };
      const proof = (memo.proof ?? []) as GapsMove[];
      const isFromStart = moves.every((move, index) => sameMove(move, proof[index]));
      current.coach.adopt(state.peek(), isFromStart ? proof.slice(moves.length) : proof);
    }
    return current.coach;
  }

  /** Undefined if the search is cancelled, or if the solver fails. */
  async function consult<T>(
    ask: (coach: Coach, states: readonly GapsState[]) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await ask(coach(), session.peek().states as GapsState[]);
    } catch (error) {
      if (error instanceof SolverStopped) return undefined;
      throw error;
    }
  }

  async function advise(): Promise<Advice | undefined> {
    const asked = state.peek();
    const advice = await consult((coach) => coach.advise(asked));
    const { memo, moves } = session.peek();
    // The proof is stored with the next move.
    if (advice?.line && state.peek() === asked)
      table.remember({ ...memo, proof: [...moves, ...advice.line] });
    return advice;
  }

  scope.effect(() => void ((selected.value || peeked.value) && searches.rest(HEAD_START)));
  scope.effect(() => {
    const position = state.value;
    if (!wantsVerdict.value) {
      verdict.value = null;
      return searches.cancel;
    }
    const endDoubt = clock.after(PATIENCE, () => (verdict.value = null));
    const endAsking = clock.after(HEAD_START, async () => {
      const advice = await advise();
      endDoubt();
      if (state.peek() === position) verdict.value = advice?.verdict ?? "unknown";
    });
    return () => [endDoubt, endAsking, searches.cancel].forEach((end) => end());
  });

  return { verdict, consult, advise };
}
