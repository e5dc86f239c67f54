import { useSignal } from "@preact/signals";
import { Play, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../../web/parts/button.tsx";
import { Bars } from "../../../web/parts/charts.tsx";
import { useTable } from "../../../web/parts/context.ts";
import { Figures, Prose, Sheet } from "../../../web/parts/sheet.tsx";
import { chanceOfFaceDown, chanceOfWinningWith, secondTryShare } from "../exact-odds.ts";
import { addTallies, type Tally } from "../tally.ts";
import { ABOUT_TEXTS } from "./texts/index.ts";
import type { Services } from "./worker.ts";

const COUNTS = Array.from({ length: 17 }, (_, count) => count);
const DEALS = 2_000_000;
const LARGEST_CHUNK = 20_000;

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

function Results({ tally }: { tally: Tally }): JSX.Element {
  const table = useTable();
  const t = table.textsOf(ABOUT_TEXTS).odds;
  const { number, percent } = table.texts.value;
  const { deals, won, allTurned, byWinning, rescuedByNine } = tally;
  const shares = COUNTS.map((winning) => byWinning[winning] / deals);
  return (
    <>
      <Figures
        figures={[
          [t.deals, number(deals)],
          [t.allTurned, percent(allTurned / deals)],
          [t.won, percent(won / deals)],
          [t.second, percent(secondTryShare(byWinning))],
          [t.byNine, percent(rescuedByNine / (deals - won))],
          [t.winnable, percent(1 - shares[0])],
        ]}
      />
      <Bars caption={t.simulationChart} shares={shares} golden={[0, ...shares.slice(1)]} />
    </>
  );
}

function Simulation(): JSX.Element {
  const table = useTable();
  const t = table.textsOf(ABOUT_TEXTS).odds;
  const tally = useSignal<Tally | null>(null);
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
      <h3>{t.simulation}</h3>
      <Button
        class="primary"
        icon={isRunning.value ? Square : Play}
        label={isRunning.value ? t.stop : t.run}
        onClick={() => (isRunning.value = !isRunning.value)}
      />
      {tally.value && <Results tally={tally.value} />}
    </>
  );
}

export default function Odds(): JSX.Element {
  const table = useTable();
  const t = table.textsOf(ABOUT_TEXTS).odds;
  return (
    <Sheet name="odds" title={t.title}>
      <Prose sections={t.exact} />
      <Bars
        caption={t.exactChart}
        shares={COUNTS.map(chanceOfFaceDown)}
        golden={COUNTS.map(chanceOfWinningWith)}
      />
      <Simulation />
      <Prose sections={t.reasons} />
    </Sheet>
  );
}
