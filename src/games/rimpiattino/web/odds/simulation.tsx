import { useSignal } from "@preact/signals";
import { Play, Square } from "lucide-preact";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../../../kit/button.tsx";
import { useTable } from "../../../../kit/context.ts";
import { MEASURED } from "../../figures.ts";
import { addTallies, type Tally } from "../../tally.ts";
import type { Services } from "../worker.ts";
import { ODDS_TEXTS } from "./texts/index.ts";

const DEALS = 2_000_000;
const LARGEST_CHUNK = 20_000;

const spawn = (): Worker => new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });

/** Shows the measured figures, until the player plays deals of their own. */
export function Simulation({ Results }: { Results: FunctionComponent<{ tally: Tally }> }): JSX.Element {
  const table = useTable();
  const t = table.i18n.textsOf(ODDS_TEXTS);
  const tally = useSignal(MEASURED);
  const isRunning = useSignal(false);

  useEffect(() => {
    if (!isRunning.value) return;
    let isWanted = true;
    async function simulate(): Promise<void> {
      // Small chunks first, so that the bars are seen to settle.
      for (let sum: Tally | null = null; isWanted && (sum?.deals ?? 0) < DEALS;) {
        const dealt: number = sum?.deals ?? 0;
        const count = Math.min(100 + Math.floor(dealt / 20), LARGEST_CHUNK, DEALS - dealt);
        const chunk: Tally = await table.solver.ask<Services, Tally>(spawn, (worker) =>
          worker.tallyDeals(table.random(), count),
        );
        tally.value = sum = sum ? addTallies(sum, chunk) : chunk;
        await new Promise(requestAnimationFrame);
      }
    }
    const stop = (): void => void (isWanted && (isRunning.value = false));
    simulate().then(stop, stop);
    return () => void (isWanted = false);
  }, [isRunning.value]);

  return (
    <>
      <Button
        class="primary"
        icon={isRunning.value ? Square : Play}
        label={isRunning.value ? t.stop : t.run}
        onClick={() => (isRunning.value = !isRunning.value)}
      />
      <Results tally={tally.value} />
    </>
  );
}
