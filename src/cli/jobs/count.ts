import { on, once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Count, Survey } from "../../engine/analysis.ts";
import type { Game } from "../../engine/game.ts";
import { counterOf, dealAfter } from "../../library/odds.ts";

interface Jobs {
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly onProgress: (deals: number) => void;
}

/** Field by field, and a list item by item. */
function add<Sum>(a: Sum, b: Sum): Sum {
  if (typeof a === "number") return (a + (b as number)) as Sum;
  const sums = Object.entries(a as object).map(([name, value]) => [name, add(value, b[name as keyof Sum])]);
  return Array.isArray(a) ? (sums.map(([, sum]) => sum) as Sum) : Object.fromEntries(sums);
}

/**
 * Counts a survey on several threads. Parts are added up in order, so an aborted count is that of the
 * survey's first deals: one that took whatever had finished would favour the easy ones.
 */
export async function countOnThreads(
  game: Game,
  survey: Survey,
  { jobs, signal, onProgress }: Jobs,
): Promise<Count> {
  const size = counterOf(game).dealsAtOnce;
  const waiting = new Map<number, Count>();
  let total = counterOf(game).count({ ...survey, deals: 0 });
  let handedOut = 0;

  function receive(offset: number, count: Count): void {
    waiting.set(offset, count);
    for (let next; (next = waiting.get(total.deals)); total = add(total, next)) {
      waiting.delete(total.deals);
    }
    onProgress(total.deals);
  }

  async function keepBusy(worker: Worker): Promise<void> {
    const offsets: number[] = [];
    function handOut(): void {
      const deals = Math.min(size, survey.deals - handedOut);
      if (deals === 0) return;
      worker.postMessage({ ...survey, from: dealAfter(survey.from, handedOut), deals });
      offsets.push(handedOut);
      handedOut += deals;
    }
    handOut();
    // One more part waits at each thread, which would else idle until this one has woken and answered.
    queueMicrotask(handOut);
    for await (const [count] of on(worker, "message")) {
      receive(offsets.shift()!, count);
      handOut();
      if (offsets.length === 0) return;
    }
  }

  const threads = Math.min(jobs, Math.ceil(survey.deals / size));
  const aborted = once(signal, "abort");
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL("worker.js", import.meta.url), { workerData: game.id }),
  );
  try {
    await Promise.race([Promise.all(workers.map(keepBusy)), aborted]);
    return total;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
