import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { addCounts, type Count, countDeals, dealAfter, type Survey } from "../../library/odds.ts";

/** Deals handed out at a time: enough to dwarf the cost of a message, few enough to share out evenly. */
const PART_DEALS = { rimpiattino: 20_000, lacune: 1, buchi: 4 };

interface Jobs {
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly onProgress: (deals: number) => void;
}

/**
 * Counts a survey on several threads. Parts are added up in order, so an aborted count is that of the
 * survey's first deals: one that took whatever had finished would favour the easy ones.
 */
export async function countOnThreads(survey: Survey, { jobs, signal, onProgress }: Jobs): Promise<Count> {
  const size = PART_DEALS[survey.game];
  const waiting = new Map<number, Count>();
  let total = countDeals({ ...survey, deals: 0 });
  let handedOut = 0;

  function receive(offset: number, count: Count): void {
    waiting.set(offset, count);
    for (let next; (next = waiting.get(total.deals)); total = addCounts(total, next)) {
      waiting.delete(total.deals);
    }
    onProgress(total.deals);
  }

  async function keepBusy(worker: Worker): Promise<void> {
    while (handedOut < survey.deals) {
      const offset = handedOut;
      const deals = Math.min(size, survey.deals - offset);
      handedOut += deals;
      worker.postMessage({ ...survey, from: dealAfter(survey.from, offset), deals });
      const [count] = await once(worker, "message");
      receive(offset, count);
    }
  }

  const threads = Math.min(jobs, Math.ceil(survey.deals / size));
  const aborted = once(signal, "abort");
  const workers = Array.from({ length: threads }, () => new Worker(new URL("worker.js", import.meta.url)));
  try {
    await Promise.race([Promise.all(workers.map(keepBusy)), aborted]);
    return total;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
