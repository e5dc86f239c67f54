import { useSignal } from "@preact/signals";
import { Play, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chanceOfFaceDown, chanceOfWinningWith, secondTryShare } from "../../games/rimpiattino/exact-odds.ts";
import { addTallies, type Tally } from "../../games/rimpiattino/tally.ts";
import { Button } from "../controls/button.tsx";
import { errands } from "../solver/thread.ts";
import { randomDeal } from "../state/table.ts";
import { formatNumber, formatPercent, texts } from "../texts/index.ts";
import { Bars } from "./charts.tsx";
import { Figures, Prose } from "./parts.tsx";

const COUNTS = Array.from({ length: 17 }, (_, count) => count);
const DEALS = 2_000_000;
const LARGEST_CHUNK = 20_000;

function Results({ tally }: { tally: Tally }): JSX.Element {
  const t = texts.value.odds;
  const { deals, won, allTurned, byWinning, rescuedByNine } = tally;
  const shares = COUNTS.map((winning) => byWinning[winning] / deals);
  return (
    <>
      <Figures
        figures={[
          [t.deals, formatNumber(deals)],
          [t.allTurned, formatPercent(allTurned / deals)],
          [t.won, formatPercent(won / deals)],
          [t.second, formatPercent(secondTryShare(byWinning))],
          [t.byNine, formatPercent(rescuedByNine / (deals - won))],
          [t.winnable, formatPercent(1 - shares[0])],
        ]}
      />
      <Bars caption={t.simulationChart} shares={shares} golden={shares.with(0, 0)} />
    </>
  );
}

function Simulation(): JSX.Element {
  const t = texts.value.odds;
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
        const chunk: Tally = await errands.ask((solver) => solver.tallyDeals(randomDeal(), count));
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

export function Odds(): JSX.Element {
  const t = texts.value.odds;
  return (
    <>
      <Prose sections={t.exact} />
      <Bars
        caption={t.exactChart}
        shares={COUNTS.map(chanceOfFaceDown)}
        golden={COUNTS.map(chanceOfWinningWith)}
      />
      <Simulation />
      <Prose sections={t.reasons} />
    </>
  );
}
