import { useSignal } from "@preact/signals";
import { Dices, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { bestStreakOf, calendarOf, streakOf } from "../../engine/calendar.ts";
import { type Game, offersLevels } from "../../engine/game.ts";
import { type History, recordsOf, type TryRecord } from "../../engine/history.ts";
import { type Level, LEVELS } from "../../engine/level.ts";
import { ruleOf } from "../../engine/setup.ts";
import { countsIn, statisticsOf } from "../../engine/statistics.ts";
import { Button } from "../../kit/button.tsx";
import { MovingShare } from "../../kit/charts.tsx";
import { OnDemand } from "../parts/on-demand.tsx";
import { useApp } from "../parts/page.tsx";
import { Fault, Figures, Segments, Sheet } from "../../kit/sheet.tsx";
import { GameTabs, openOdds, useHistory } from "./parts.tsx";
import { figuresOf } from "./statistics-figures.ts";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

const loadTallies = () => import("../challenge/tallies.tsx");

/** Progress is a mean over this many games at least, and is shown from as many on. */
const SHORTEST_WINDOW = 5;

function Clear({ onConfirm }: { onConfirm: () => unknown }): JSX.Element {
  const t = useDialogTexts().statistics;
  const isAsking = useSignal(false);
  return (
    <>
      {isAsking.value && <Fault>{t.confirm}</Fault>}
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
  const app = useApp();
  const { i18n, views } = app;
  const { number, levels, buttons } = i18n.texts.value;
  const { statistics: t, titles } = useDialogTexts();
  const { describe, odds, Statistics: Own } = views.aboutOf(game);
  const level = useSignal<Level | null>(null);
  const rule = useSignal<string | null>(null);

  const records = recordsOf(history).filter((record) => countsIn(game, record));
  const ruleIn = ({ rules }: TryRecord): string => ruleOf(game, { ...game.defaults, ...rules });
  const samples = new Map(game.ruleOf ? records.map((record) => [ruleIn(record), record.rules]) : []);
  const isShown = (record: TryRecord): boolean =>
    countsIn(game, record) &&
    (!level.value || record.level === level.value) &&
    (rule.value === null || ruleIn(record) === rule.value);
  const statistics = statisticsOf(history, isShown);
  const { wins } = statistics;
  const marks = calendarOf(history);
  const days = { current: streakOf(marks, app.today.value), best: bestStreakOf(marks) };
  // The days in a row are of all the games together, so alone they say nothing of this one.
  const figures = wins.length > 0 ? figuresOf(game, statistics, days, i18n.texts.value, t) : [];
  const window = Math.max(SHORTEST_WINDOW, Math.round(wins.length / 8));

  return (
    <>
      {offersLevels(game) && records.length > 0 && (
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
      {figures.length > 0 && <Figures figures={figures} />}
      <p class="note">{figures.length > 0 ? t.note : t.none}</p>
      {odds && <Button icon={Dices} label={titles.odds} onClick={() => openOdds(app, game)} />}
      {game.genre !== "luck" && wins.length > SHORTEST_WINDOW && (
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
      <OnDemand load={loadTallies} />
      {recordsOf(history.value).length > 0 && <Clear onConfirm={clear} />}
    </Sheet>
  );
}
