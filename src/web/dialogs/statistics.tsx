import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { type Score, statisticsOf } from "../../play/statistics.ts";
import { CHANCE_OF_WINNING } from "../../games/rimpiattino/exact-odds.ts";
import { Button } from "../controls/button.tsx";
import { setup } from "../state/table.ts";
import { today } from "../state/today.ts";
import { clearRecords, loadRecords } from "../storage/records.ts";
import { formatDuration, formatNumber, formatPercent, texts } from "../texts/index.ts";
import { RunningShare } from "./charts.tsx";
import { Figures, GameTabs } from "./parts.tsx";
import { useRecords } from "./use-records.ts";

const NONE = "–";

function AgainstChance({ wins }: { wins: readonly boolean[] }): JSX.Element {
  const t = texts.value.statistics;
  const won = wins.filter(Boolean).length;
  const caption = t.chartNote(
    formatNumber(won),
    formatNumber(wins.length),
    formatPercent(won / wins.length),
    formatPercent(CHANCE_OF_WINNING),
  );
  return (
    <>
      <h3>{t.chart}</h3>
      {wins.length > 0 ? (
        <RunningShare caption={caption} wins={wins} chance={CHANCE_OF_WINNING} />
      ) : (
        <p class="note">{t.chartEmpty}</p>
      )}
    </>
  );
}

function Clear({ onConfirm }: { onConfirm: () => unknown }): JSX.Element {
  const t = texts.value.statistics;
  const isAsking = useSignal(false);
  return (
    <>
      {isAsking.value && (
        <p class="fault" role="alert">
          {t.confirm}
        </p>
      )}
      <div class="row">
        <Button
          key="ask"
          icon={isAsking.value ? undefined : Trash2}
          label={isAsking.value ? t.no : t.clear}
          onClick={() => (isAsking.value = !isAsking.value)}
        />
      </div>
      {isAsking.value && <Button icon={Trash2} label={t.yes} onClick={onConfirm} />}
    </>
  );
}

export function Statistics(): JSX.Element {
  const t = texts.value.statistics;
  const game = useSignal(setup.peek().game);
  const records = useRecords();
  const tabs = <GameTabs value={game.value} onChange={(chosen) => (game.value = chosen)} />;
  if (!records.value) return tabs;

  const { unhelped, helped, streak, bestStreak, dayStreak, bestTime, fewestMoves, byChance } = statisticsOf(
    records.value,
    game.value,
    today.value,
  );
  const score = ({ won, played }: Score): string => t.wonOf(formatNumber(won), formatNumber(played));

  async function clear(): Promise<void> {
    await clearRecords();
    records.value = await loadRecords();
  }

  return (
    <>
      {tabs}
      <Figures
        figures={[
          [t.played, formatNumber(unhelped.played)],
          [t.won, formatNumber(unhelped.won)],
          [t.streak, formatNumber(streak)],
          [t.bestStreak, formatNumber(bestStreak)],
          [t.bestTime, bestTime === null ? NONE : formatDuration(bestTime)],
          [t.fewestMoves, fewestMoves === null ? NONE : formatNumber(fewestMoves)],
          [t.dayStreak, formatNumber(dayStreak)],
          [t.helped, score(helped)],
        ]}
      />
      <p class="note">{t.note}</p>
      {game.value === "rimpiattino" && <AgainstChance wins={byChance} />}
      {records.value.length > 0 && <Clear onConfirm={clear} />}
    </>
  );
}
