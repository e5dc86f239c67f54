import type { Remote } from "comlink";

/** The answer will not come: the work was cancelled, or the worker failed. */
export class SolverStopped extends Error {}

/** Runs the games' long computations away from the page. */
export interface Solver {
  /** Each `spawn` function has one worker, which starts when it is first asked, and again after it has failed. */
  ask<Services, T>(spawn: () => Worker, request: (services: Remote<Services>) => Promise<T>): Promise<T>;
  /** Calls back with false when a worker fails, and with true when one answers. */
  onHealth(listener: (isWell: boolean) => void): void;
}

/** A worker that the system kills sends no event, so silence this long counts as its death. */
const LONGEST_SILENCE = 60_000;

interface Thread {
  readonly worker: Worker;
  readonly services: unknown;
  readonly waiting: Set<(reason: SolverStopped) => void>;
}

export function createSolver(): Solver {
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

  async function start(spawn: () => Worker): Promise<Thread> {
    try {
      const { wrap } = await import("comlink");
      if (!threads.has(spawn)) {
        const worker = spawn();
        const thread: Thread = { worker, services: wrap(worker), waiting: new Set() };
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
        const watchdog = setTimeout(() => fail(spawn, thread), LONGEST_SILENCE);
        thread.waiting.add(reject);
        request(thread.services as Remote<Services>)
          .then(
            (answer) => {
              tell(true);
              resolve(answer);
            },
            () => fail(spawn, thread),
          )
          .finally(() => {
            clearTimeout(watchdog);
            thread.waiting.delete(reject);
          });
      });
    },
  };
}
