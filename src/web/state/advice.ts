import { computed, effect, signal } from "@preact/signals";
import type { GapsMove, GapsState } from "../../games/gaps/rules.ts";
import { type Advice, Coach } from "../../games/gaps/coach.ts";
import { dealKey, isGaps } from "../../play/setup.ts";
import { stockDeal } from "../solver/dealer.ts";
import { cancelSearches, restSearches, search } from "../solver/searches.ts";
import { SolverStopped } from "../solver/thread.ts";
import { settings } from "./settings.ts";
import { session, setup, state } from "./table.ts";

const deal = computed(() => dealKey(setup.value));
const wantsVerdict = computed(() => settings.value.verdict);
let current: { deal: string; coach: Coach } | undefined;

export const gapsState = computed(() => ("fill" in state.value ? state.value : null));

/** Null while the solver is at work. */
export const verdict = signal<Advice["verdict"] | null>(null);

/** One coach a deal. It starts from the proof that the save holds. */
function coach(position: GapsState): Coach {
  if (current?.deal !== deal.peek()) {
    current = { deal: deal.peek(), coach: new Coach(search) };
    current.coach.adopt(position, session.peek().proof as GapsMove[]);
  }
  return current.coach;
}

/** Asks the coach about the position on the table. Undefined if the search is cancelled, or if the solver fails. */
export async function consult<T>(
  ask: (coach: Coach, states: readonly GapsState[]) => Promise<T>,
): Promise<T | undefined> {
  const asked = gapsState.peek();
  if (!asked) return undefined;
  try {
    return await ask(coach(asked), session.peek().states as GapsState[]);
  } catch (error) {
    if (error instanceof SolverStopped) return undefined;
    throw error;
  }
}

export async function advise(): Promise<Advice | undefined> {
  const asked = state.peek();
  const advice = await consult((coach, states) => coach.advise(states[states.length - 1]));
  // The proof is stored with the next move.
  if (advice?.line && state.peek() === asked) session.value = { ...session.peek(), proof: advice.line };
  return advice;
}

/** Most answers come sooner than this, and then the verdict does not flicker between two moves. */
const PATIENCE = 250;

/** The move is painted first, with the processor to itself. */
const HEAD_START = 100;

export function startAdvising(): void {
  addEventListener("pointerdown", () => restSearches(HEAD_START), true);
  effect(() => {
    const position = gapsState.value;
    cancelSearches();
    if (!position || !wantsVerdict.value) return void (verdict.value = null);
    const doubt = setTimeout(() => (verdict.value = null), PATIENCE);
    const asking = setTimeout(async () => {
      const advice = await advise();
      clearTimeout(doubt);
      if (state.peek() === position) verdict.value = advice?.verdict ?? "unknown";
    }, HEAD_START);
    return () => [doubt, asking].forEach(clearTimeout);
  });
  effect(() => {
    const { game } = setup.value;
    const { winnableOnly, fill, grade } = settings.value;
    if (isGaps(game) && winnableOnly) stockDeal(game, fill, grade);
  });
}
