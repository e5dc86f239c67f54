import { type History, THIS_DEVICE, type TryRecord } from "./history.ts";

// Each device has its own run of wins, so that an import breaks no streak of either.
// An import carries the other device's run over, where that is the longer one.

/** A list of wins, from the latest back. */
type Run = { readonly length: number; readonly deal: number; readonly before: Run } | null;

const lengthOf = (run: Run): number => run?.length ?? 0;

function includes(run: Run, deal: number): boolean {
  while (run && run.deal !== deal) run = run.before;
  return run !== null;
}

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

/** The wins in a row, among the records that `counts`. */
export function streaksOf(history: History, counts: (record: TryRecord) => boolean): Streaks {
  /** For each device, its run after each of its events, the latest last. */
  const runs = new Map<string, { order: number; run: Run }[]>();
  const won = new Set<number>();
  let bestStreak = 0;

  function runOf(device: string, upTo = Infinity): Run {
    const steps = runs.get(device) ?? [];
    let index = steps.length - 1;
    while (index >= 0 && steps[index].order > upTo) index--;
    return steps[index]?.run ?? null;
  }

  function extended(run: Run, deal: number): Run {
    // A deal that was won on two devices is one win.
    if (won.has(deal) && includes(run, deal)) return run;
    won.add(deal);
    return { length: lengthOf(run) + 1, deal, before: run };
  }

  for (const event of history) {
    const { device, order } = event;
    let run = runOf(device);
    if (event.kind === "imported") {
      const theirs = runOf(event.from, event.upTo);
      if (lengthOf(theirs) > lengthOf(run)) run = theirs;
    } else if (event.kind === "ended" && counts(event)) {
      run = event.result === "won" ? extended(run, event.deal) : null;
    } else continue;
    if (!runs.has(device)) runs.set(device, []);
    runs.get(device)!.push({ order, run });
    bestStreak = Math.max(bestStreak, lengthOf(run));
  }
  return { streak: lengthOf(runOf(THIS_DEVICE)), bestStreak };
}
