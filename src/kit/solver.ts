import type { Remote } from "comlink";
import type { Clock } from "./clock.ts";

/** The answer will not come: the work was cancelled, or the worker failed. */
export class SolverStopped extends Error {}

/** Runs the games' long computations away from the page. */
export interface Solver {
  /** Each `spawn` function has one worker, which starts when it is first asked, and again after it has failed. */
  ask<Services, T>(spawn: () => Worker, request: (services: Remote<Services>) => Promise<T>): Promise<T>;
  /** Calls back with false when a worker fails, and with true when one answers. */
  onHealth(listener: (isWell: boolean) => void): void;
}

/**
 * A worker that hangs, or that the system kills, sends no event. So one that owes an answer is called at
 * intervals, and given up after so many calls unanswered. A suspended page makes none, however long it sleeps.
 */
const CALL_INTERVAL = 1000;
const MOST_UNANSWERED = 10;

interface Thread {
  readonly worker: Worker;
  readonly services: Remote<{ anything: unknown }>;
  readonly waiting: Set<(reason: SolverStopped) => void>;
  unanswered: number;
  isWatched: boolean;
}

export function createSolver(clock: Pick<Clock, "after">): Solver {
  const threads = new Map<() => Worker, Thread>();
  const listeners: ((isWell: boolean) => void)[] = [];
  const tell = (isWell: boolean): void => listeners.forEach((listener) => listener(isWell));

  function fail(spawn: () => Worker, thread?: Thread): void {
    if (threads.get(spawn) !== thread) return;
    threads.delete(spawn);
    thread?.worker.terminate();
    thread?.waiting.forEach((reject) => reject(new SolverStopped()));
    tell(false);
  }

  function watch(spawn: () => Worker, thread: Thread): void {
    thread.isWatched = true;
    clock.after(CALL_INTERVAL, () => {
      thread.isWatched = false;
      if (thread.waiting.size === 0 || threads.get(spawn) !== thread) return;
      if (++thread.unanswered > MOST_UNANSWERED) return fail(spawn, thread);
      // A worker answers for any property, between two slices of its work.
      void thread.services.anything.then(() => {});
      watch(spawn, thread);
    });
  }

  async function start(spawn: () => Worker): Promise<Thread> {
    try {
      const { wrap } = await import("comlink");
      if (!threads.has(spawn)) {
        const worker = spawn();
        const thread: Thread = {
          worker,
          services: wrap(worker),
          waiting: new Set(),
          unanswered: 0,
          isWatched: false,
        };
        worker.addEventListener("message", () => (thread.unanswered = 0));
        worker.addEventListener("error", () => fail(spawn, thread));
        threads.set(spawn, thread);
      }
      return threads.get(spawn)!;
    } catch {
      fail(spawn);
      throw new SolverStopped();
    }
  }

  return {
    onHealth: (listener) => void listeners.push(listener),
    async ask<Services, T>(spawn: () => Worker, request: (services: Remote<Services>) => Promise<T>) {
      const thread = await start(spawn);
      return new Promise<T>((resolve, reject) => {
        if (!thread.isWatched) watch(spawn, thread);
        thread.waiting.add(reject);
        request(thread.services as unknown as Remote<Services>)
          .then(
            (answer) => {
              tell(true);
              resolve(answer);
            },
            () => fail(spawn, thread),
          )
          .finally(() => thread.waiting.delete(reject));
      });
    },
  };
}
