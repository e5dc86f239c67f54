import type { Remote } from "comlink";
import { sameMove } from "../../../cards/move.ts";
import { dealKey } from "../../../engine/setup.ts";
import { type Solver, SolverStopped } from "../../../kit/solver.ts";
import type { Scope } from "../../../kit/view.ts";
import { Coach, type Line } from "../coach.ts";
import type { Played } from "../played.ts";
import type { Effort } from "../effort.ts";
import { type Position, searchKey, startsWithTwos } from "../position.ts";
import type { GapsState } from "../rules.ts";
import type { Best, Solution } from "../solution.ts";
import type { GapsTable } from "./table.ts";
import type { Services } from "./worker.ts";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** A second worker, which finds winnable deals without waiting behind a search. */
export const spawnDealer = (): Worker => spawn();

/** Sends searches to the worker's queue. */
function createSearchClient(solver: Solver) {
  let pending = new Map<string, Promise<unknown>>();

  /** A question that is asked again while it is pending shares the search. */
  function ask<T>(key: string, send: (worker: Remote<Services>) => Promise<T | null>): Promise<T> {
    const searches = pending;
    const search =
      (searches.get(key) as Promise<T> | undefined) ??
      solver
        .ask<Services, T | null>(spawn, send)
        .then((answer) => {
          // An answer may cross the cancellation on its way here.
          if (!answer || searches !== pending) throw new SolverStopped();
          return answer;
        })
        .finally(() => searches.delete(key));
    searches.set(key, search);
    return search;
  }

  return {
    solve: (position: Position, effort: Effort): Promise<Solution> =>
      ask<Solution>(`${effort.nodes} ${searchKey(position)}`, (worker) => worker.solve(position, effort)),
    best: (position: Position, effort: Effort): Promise<Best> =>
      ask(`best ${effort.nodes} ${searchKey(position)}`, (worker) => worker.best(position, effort)),
    cancel(): void {
      if (pending.size > 0) solver.ask<Services, void>(spawn, (worker) => worker.cancel()).catch(() => {});
      pending = new Map();
    },
    pause(milliseconds: number): void {
      if (pending.size > 0)
        solver.ask<Services, void>(spawn, (worker) => worker.pause(milliseconds)).catch(() => {});
    },
  };
}

/** A search pauses for this many milliseconds when a card is touched, so that a slow phone paints it at once. */
const PAUSE = 100;

/** Undefined if the position has changed meanwhile, or if the solver fails. */
export type AskCoach = <T>(ask: (coach: Coach, played: Played) => Promise<T>) => Promise<T | undefined>;

/** Asks the coach about the game on screen. A move cancels the questions that are pending. */
export function createAdviser(table: GapsTable, scope: Scope): AskCoach {
  const { session, state, selection } = table;
  const searches = createSearchClient(table.solver);
  let current: { deal: string; coach: Coach } | undefined;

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
    const deals = await game.lists.deals(level, options).catch(() => []);
    const listed = deals.find((each) => each.deal === deal);
    if (listed?.suits) await coach.adoptFromLeft(first, listed.suits);
  }

  scope.effect(() => void ((selection.selected.value || selection.peeked.value) && searches.pause(PAUSE)));
  scope.effect(() => (void state.value, searches.cancel));

  return async (ask) => {
    const coach = coachOfDeal();
    const asked = state.peek();
    try {
      const played = session.peek() as Played;
      await recallListedProof(coach, played.states[0]);
      if (state.peek() !== asked) return undefined;
      const answer = await ask(coach, played);
      if (state.peek() !== asked) return undefined;
      // The proof is stored with the next move.
      const line = coach.knownLine(asked);
      if (line) table.remember({ ...session.peek().memo, proof: [...played.moves, ...line] });
      return answer;
    } catch (error) {
      if (error instanceof SolverStopped) return undefined;
      throw error;
    }
  };
}
