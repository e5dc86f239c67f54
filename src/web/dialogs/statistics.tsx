import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Game } from "../../engine/game.ts";
import { type History, recordsOf, type TryRecord } from "../../engine/history.ts";
import { type Level, LEVELS } from "../../engine/level.ts";
import { ruleOf } from "../../engine/setup.ts";
import { type Score, statisticsOf } from "../../engine/statistics.ts";
import { Button } from "../../kit/button.tsx";
import { MovingShare } from "../../kit/charts.tsx";
import { useApp } from "../parts/page.tsx";
import { Figures, Segments, Sheet } from "../../kit/sheet.tsx";
import { GameTabs, useHistory } from "./parts.tsx";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

const NONE = "–";

/** Progress is a mean over this many games at least, and is shown from as many on. */
const SHORTEST_WINDOW = 5;

function Clear({ onConfirm }: { onConfirm: () => unknown }): JSX.Element {
  const t = useDialogTexts().statistics;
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

function OfGame({ game, history }: { game: Game; history: History }): JSX.Element {
  const { i18n, views } = useApp();
  const { number, duration, levels, buttons } = i18n.texts.value;
  const t = useDialogTexts().statistics;
  const { describe, Statistics: Own } = views.aboutOf(game);
  const level = useSignal<Level | null>(null);
  const rule = useSignal<string | null>(null);

  const records = recordsOf(history).filter((record) => record.game === game.id);
  const ruleIn = ({ rules }: TryRecord): string => ruleOf(game, { ...game.defaults, ...rules });
  const samples = new Map(game.ruleOf ? records.map((record) => [ruleIn(record), record.rules]) : []);
  const isShown = (record: TryRecord): boolean =>
    record.game === game.id &&
    (!level.value || record.level === level.value) &&
    (rule.value === null || ruleIn(record) === rule.value);
  const { unhelped, helped, clean, streak, bestStreak, bestTime, fewestMoves, wins } = statisticsOf(
    history,
    isShown,
  );
  const score = ({ won, played }: Score): string => t.wonOf(number(won), number(played));
  const merits: [string, string][] = [
    [t.clean, number(clean)],
    [t.bestTime, bestTime === null ? NONE : duration(bestTime)],
    [t.fewestMoves, fewestMoves === null ? NONE : number(fewestMoves)],
  ];
  const window = Math.max(SHORTEST_WINDOW, Math.round(wins.length / 8));

  return (
    <>
      {game.levels && (
        <Segments<Level | null>
          legend={buttons.level}
          options={[[null, t.all], ...LEVELS.map((each) => [each, levels[each]] as const)]}
          value={level.value}
          onChange={(chosen) => (level.value = chosen)}
        />
      )}
      {samples.size > 1 && (
        <Segments<string | null>
          legend={t.rule}
          options={[
            [null, t.all],
            ...[...samples].map(
              ([each, rules]) => [each, describe?.({ ...game.defaults, ...rules }) ?? each] as const,
            ),
          ]}
          value={rule.value}
          onChange={(chosen) => (rule.value = chosen)}
        />
      )}
      <Figures
        figures={[
          [t.played, number(unhelped.played)],
          [t.won, number(unhelped.won)],
          [t.streak, number(streak)],
          [t.bestStreak, number(bestStreak)],
          ...(game.isLuck ? [] : merits),
          [t.helped, score(helped)],
        ]}
      />
      <p class="note">{t.note}</p>
      {!game.isLuck && wins.length > SHORTEST_WINDOW && (
        <>
          <h3>{t.progress}</h3>
          <MovingShare caption={t.progressNote(number(window))} wins={wins} window={window} />
        </>
      )}
      {Own && <Own records={records} />}
    </>
  );
}

export default function Statistics(): JSX.Element {
  const { store, play } = useApp();
  const game = useSignal(play.game.peek());
  const history = useHistory();

  function clear(): void {
    store.clearStatistics();
    history.value = store.loadHistory();
  }

  const { id } = game.value;
  return (
    <Sheet name="statistics" title={useDialogTexts().titles.statistics}>
      <GameTabs game={game} />
      <OfGame key={id} game={game.value} history={history.value} />
      {recordsOf(history.value).length > 0 && <Clear onConfirm={clear} />}
    </Sheet>
  );
}
