import type { Remote } from "comlink";
import { sameMove } from "../../../cards/move.ts";
import { dealKey } from "../../../engine/setup.ts";
import { SolverStopped } from "../../../kit/solver.ts";
import type { Scope } from "../../../kit/view.ts";
import type { Advice } from "../advice.ts";
import { Coach, type Finding } from "../coach.ts";
import type { Line } from "../moves.ts";
import { type Played, presentOf } from "../played.ts";
import { startsWithTwos } from "../position.ts";
import type { Searches } from "../proofs.ts";
import type { GapsState } from "../rules.ts";
import type { Ruling } from "../ruling.ts";
import type { GapsTable } from "./table.ts";
import type { Services } from "./worker.ts";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** A second worker, which finds winnable deals without waiting behind a search. */
export const spawnDealer = (): Worker => spawn();

/** A search pauses for this many milliseconds when a card is touched, so that a slow phone paints it at once. */
const PAUSE = 100;

export type Question<T> = (coach: Coach, played: Played) => Promise<T>;

export type Judgement = Finding | (Finding & { readonly advice: Advice });

/** A round that the solver cannot decide still has a chance in reach, if a redeal is left. */
export async function judge(coach: Coach, played: Played): Promise<Judgement> {
  const finding = await coach.judge(played);
  const state = presentOf(played);
  return finding.verdict === "unknown" && state.redeals > 0
    ? { ...finding, advice: await coach.advise(state) }
    : finding;
}

export type Adviser = ReturnType<typeof createAdviser>;

/** Asks the coach about the game on screen, one question at a time. A move or the next question calls it off. */
export function createAdviser(table: GapsTable, scope: Scope) {
  const { session, state, selection, solver } = table;
  let request: AbortController | null = null;
  let current: { deal: string; coach: Coach } | undefined;

  function tellWorker(order: (worker: Remote<Services>) => Promise<void>): void {
    if (request) solver.ask(spawn, order).catch(() => {});
  }

  function callOff(): void {
    tellWorker((worker) => worker.cancel());
    request?.abort();
    request = null;
  }

  /** Every wait within a question goes through this. It throws once that is called off, which ends the work. */
  async function waitFor<T>(work: () => Promise<T | null>): Promise<T> {
    const signal = request?.signal;
    const answer = signal && (await work());
    if (!answer || signal.aborted) throw new SolverStopped();
    return answer;
  }

  const inWorker = <T>(work: (worker: Remote<Services>) => Promise<T | null>): Promise<T> =>
    waitFor(() => solver.ask(spawn, work));

  const searches: Searches = {
    decide: (state, effort) => inWorker<Ruling>((worker) => worker.decide(state, effort)),
    advise: (state) => inWorker((worker) => worker.advise(state)),
  };

  /** One coach a deal. It starts from the proof that the save holds, if the player has kept to it. */
  function coachOfDeal(): Coach {
    const { setup, moves, memo } = session.peek();
    if (current?.deal !== dealKey(setup)) {
      current = { deal: dealKey(setup), coach: new Coach(searches) };
      const proof = (memo.proof ?? []) as Line;
      const isFromStart = moves.every((move, index) => sameMove(move, proof[index]));
      current.coach.adopt(state.peek(), isFromStart ? proof.slice(moves.length) : proof);
    }
    return current.coach;
  }

  /** A deal of a level is proven with its listed aces, which Montana does not place. */
  async function recallListedProof(coach: Coach, first: GapsState): Promise<void> {
    const { game, deal, level, options } = table.setup.peek();
    if (!level || !startsWithTwos(options.fill)) return;
    // Without the list the solver looks for itself.
    const deals = await waitFor(() => game.lists.deals(level, options).catch(() => []));
    const listed = deals.find((each) => each.deal === deal);
    if (listed?.suits) await coach.adoptFromLeft(first, listed.suits);
  }

  /** Calls `use` with the answer, or with null if the solver fails. `until` calls the question off too. */
  async function ask<T>(question: Question<T>, use: (answer: T | null) => unknown, until?: AbortSignal) {
    callOff();
    const { signal } = (request = new AbortController());
    until?.addEventListener("abort", () => signal === request?.signal && callOff());
    const coach = coachOfDeal();
    const played = session.peek() as Played;
    const answer = await recallListedProof(coach, played.states[0])
      .then(() => question(coach, played))
      .catch((error) => {
        if (!(error instanceof SolverStopped)) table.report(error);
        return null;
      });
    if (signal.aborted) return;
    request = null;
    // The proof is stored with the next move.
    const line = coach.knownLine(state.peek());
    if (line) table.remember({ ...session.peek().memo, proof: [...played.moves, ...line] });
    await use(answer);
  }

  scope.effect(() => (void state.value, callOff));
  scope.effect(() => {
    if (selection.selected.value || selection.peeked.value) tellWorker((worker) => worker.pause(PAUSE));
  });

  return { ask, waitFor, inWorker, isBusy: (): boolean => request !== null };
}
