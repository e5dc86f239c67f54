import { useSignal, useSignalEffect } from "@preact/signals";
import { Check, ChevronLeft, ChevronRight, Circle, Crown, Flame, Hourglass, Star, X } from "lucide-preact";
import type { JSX } from "preact";
import {
  areAllDone,
  begunInTime,
  calendarOf,
  type DayMark,
  daysOfMonth,
  daysOfWeek,
  statusOf,
  streakOf,
} from "../../engine/calendar.ts";
import { dailyKey, hasDaily } from "../../engine/challenge/group.ts";
import { addDays } from "../../engine/daily.ts";
import type { Game } from "../../engine/game.ts";
import type { History } from "../../engine/history.ts";
import { dealHash, isSameSetup, type Setup } from "../../engine/setup.ts";
import { nameOf } from "../../engine/variant.ts";
import { Button } from "../../kit/button.tsx";
import { dailyOfGroup, groupsWithDaily, WhoPlayed } from "../challenge/group-daily.tsx";
import { prepare as prepareChallenges, textsOf } from "../challenge/texts/index.ts";
import { Week } from "../challenge/week.tsx";
import { OnDemand } from "../parts/on-demand.tsx";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { capital } from "../../kit/texts/prose.ts";
import { useHistory } from "./parts.tsx";
import { prepareWithAbouts, useDialogTexts } from "./texts/index.ts";
import "./today.css";

export const prepare = (app: AppState): Promise<unknown> =>
  Promise.all([prepareWithAbouts(app), prepareChallenges(app)]);

const loadRiskNote = () => import("./risk-note.tsx");

const ICONS = { fresh: Circle, playing: Hourglass, lost: X, won: Check };

function Deal({ setup, history }: { setup: Setup; history: History }): JSX.Element {
  const { i18n, navigation, dialogs } = useApp();
  const status = statusOf(setup, navigation.savesOfDeal(setup), history);
  const Icon = ICONS[status];
  return (
    <button
      class={`tile deal ${status}`}
      onClick={async () => {
        await navigation.openDeal(setup);
        dialogs.close();
      }}
    >
      <span>
        <strong>{nameOf(setup)}</strong>{" "}
        {setup.level && <i>{i18n.texts.value.levels[setup.level].toLowerCase()}</i>}
      </span>{" "}
      <span class="progress">
        <Icon aria-hidden="true" /> {useDialogTexts().today.statuses[status]}
      </span>
      <WhoPlayed setup={setup} />
    </button>
  );
}

interface MonthProps {
  chosen: string;
  marks: ReadonlyMap<string, DayMark>;
  onChoose(day: string): void;
}

function Month({ chosen, marks, onChoose }: MonthProps): JSX.Element {
  const { i18n, today } = useApp();
  const t = useDialogTexts().today;
  const { day: format, daily } = i18n.texts.value;
  const browsed = useSignal<string | null>(null);
  const days = daysOfMonth(browsed.value ?? chosen);
  const nextMonth = addDays(days[0], days.length);
  const isFullMonth = areAllDone(marks, days);
  // A full week's star stands on the last of its days that this month shows.
  const starred = days.filter((day, index) => {
    const week = daysOfWeek(day);
    return (day === week[6] || index === days.length - 1) && areAllDone(marks, week);
  });
  return (
    <div class="month">
      <div class="month-name">
        <Button
          class="icon quiet"
          icon={ChevronLeft}
          label={t.earlier}
          onClick={() => (browsed.value = addDays(days[0], -1))}
        />
        <h3 aria-live="polite">
          {capital(format(days[0], { month: "long", year: "numeric" }))}{" "}
          {isFullMonth && <Crown role="img" aria-label={daily.fullMonth} />}
        </h3>
        <Button
          class="icon quiet"
          icon={ChevronRight}
          label={t.later}
          disabled={nextMonth > today.value}
          onClick={() => (browsed.value = nextMonth)}
        />
      </div>
      <div class="days">
        {daysOfWeek(days[0]).map((day) => (
          <small key={day} aria-hidden="true">
            {format(day, { weekday: "narrow" })}
          </small>
        ))}
        {days.map((day, index) => {
          const mark = marks.get(day);
          const hasStar = starred.includes(day);
          const name = [format(day), mark && t.marks[mark], hasStar && daily.fullWeek.toLowerCase()];
          return (
            <button
              key={day}
              class={mark}
              style={index === 0 ? { gridColumn: new Date(day).getUTCDay() || 7 } : undefined}
              aria-label={name.filter(Boolean).join(", ")}
              aria-pressed={day === chosen}
              aria-current={day === today.value ? "date" : undefined}
              disabled={day > today.value}
              onClick={() => onChoose(day)}
            >
              {index + 1}
              {hasStar && <Star aria-hidden="true" />}
            </button>
          );
        })}
      </div>
      {starred.length > 0 && (
        <p class="note honours" aria-hidden="true">
          <span>
            <Star /> {daily.fullWeek}
          </span>
          {isFullMonth && (
            <span>
              <Crown /> {daily.fullMonth}
            </span>
          )}
        </p>
      )}
    </div>
  );
}

const isFirstOfItsKind = (setup: Setup, index: number, setups: readonly Setup[]): boolean =>
  setups.findIndex((other) => isSameSetup(other, setup)) === index;

export default function Today(): JSX.Element {
  const app = useApp();
  const { games, i18n, today, navigation, views } = app;
  const groups = groupsWithDaily(app);
  const t = useDialogTexts().today;
  const history = useHistory().value;
  const chosen = useSignal<string | null>(null);
  const day = chosen.value ?? today.value;
  const deals = useSignal<Setup[] | "missing">([]);
  useSignalEffect(() => {
    const request = new AbortController();
    const shown = chosen.value ?? today.value;
    Promise.all([
      ...groupsWithDaily(app).map((group) => dailyOfGroup(group, shown)),
      ...games.map((game) => navigation.dealOfDay(game, shown)),
    ]).then(
      (setups) => request.signal.aborted || (deals.value = setups.filter(isFirstOfItsKind)),
      () => request.signal.aborted || (deals.value = "missing"),
    );
    return () => request.abort();
  });

  const marks = calendarOf(history);
  const streak = streakOf(marks, today.value);
  const isToday = day === today.value;
  const isAtRisk = streak > 0 && marks.get(today.value) !== "done";
  const isInTime = begunInTime(history);
  const canMend =
    marks.get(day) !== "done" &&
    deals.value !== "missing" &&
    deals.value.some((setup) => setup.day === day && isInTime(dealHash(setup), day));
  const hasNoLevel = (game: Game): boolean =>
    deals.value !== "missing" && deals.value.some((setup) => setup.game === game && !setup.level);
  const notes = games.flatMap((game) => (hasNoLevel(game) ? [] : (views.aboutOf(game).dailyNote ?? [])));
  const tiles = (ofGroups: boolean): JSX.Element[] =>
    (deals.value === "missing" ? [] : deals.value)
      .filter((setup) => groups.some((group) => hasDaily(group, setup)) === ofGroups)
      .map((setup) => <Deal key={dailyKey(setup)} setup={setup} history={history} />);
  return (
    <Sheet name="today" title={isToday ? i18n.texts.value.buttons.today : i18n.texts.value.day(day)}>
      {groups.length > 0 && (
        <section class="group-deals">
          <h3>{textsOf(app).today.title}</h3>
          <div class="deals">{tiles(true)}</div>
          {isToday &&
            groups.map((group) => <Week key={group.id} group={group} isNamed={groups.length > 1} />)}
        </section>
      )}
      <p class="note">{isToday ? [t.intro, ...notes].join(" ") : canMend ? t.begunInTime : t.past}</p>
      <div class="deals" style={{ "--lines": Math.ceil((tiles(false).length || games.length) / 2) }}>
        {deals.value === "missing" ? <p class="fault">{i18n.texts.value.notices.loading}</p> : tiles(false)}
      </div>
      <div class={`streak ${streak > 0 ? "alight" : ""}`}>
        <Flame aria-hidden="true" />
        <p>
          <strong>{streak > 0 ? i18n.texts.value.daily.streak(streak) : t.noStreak}</strong>{" "}
          {isAtRisk && <small>{t.keepStreak}</small>}
        </p>
      </div>
      <Month
        chosen={day}
        marks={marks}
        onChoose={(picked) => (chosen.value = picked === today.value ? null : picked)}
      />
      <OnDemand load={loadRiskNote} history={history} />
    </Sheet>
  );
}
