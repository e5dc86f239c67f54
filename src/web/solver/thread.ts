import { type Remote, wrap } from "comlink";
import { notifyOnce } from "../state/notices.ts";
import type { Services } from "./worker.ts";

/** The answer will not come: the work was cancelled, or the worker failed. */
export class SolverStopped extends Error {}

/** A worker that the system kills sends no event, so silence this long counts as its death. */
const LONGEST_SILENCE = 60_000;

/** A worker that starts when it is first asked, and again after it has failed. */
export class Thread {
  #running: { worker: Worker; services: Remote<Services> } | null = null;
  readonly #waiting = new Set<(reason: SolverStopped) => void>();

  ask<T>(request: (services: Remote<Services>) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const fail = (): void => void (this.#waiting.has(reject) && this.#fail());
      const watchdog = setTimeout(fail, LONGEST_SILENCE);
      this.#waiting.add(reject);
      try {
        request(this.#start())
          .then(resolve, fail)
          .finally(() => {
            clearTimeout(watchdog);
            this.#waiting.delete(reject);
          });
      } catch {
        fail();
      }
    });
  }

  #start(): Remote<Services> {
    if (!this.#running) {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.addEventListener("error", () => this.#running?.worker === worker && this.#fail());
      this.#running = { worker, services: wrap<Services>(worker) };
    }
    return this.#running.services;
  }

  #fail(): void {
    notifyOnce("solver", (t) => t.notices.solver);
    this.#running?.worker.terminate();
    this.#running = null;
    for (const reject of this.#waiting) reject(new SolverStopped());
    this.#waiting.clear();
  }
}

/** For short jobs, which must not wait behind a search. */
export const errands = new Thread();
