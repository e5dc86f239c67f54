import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { areAllDone, calendarOf, type DayMark, daysOfWeek, streakOf } from "../../engine/calendar.ts";
import { addDays } from "../../engine/daily.ts";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import "./daily-win.css";

/** The calendar, while the table shows a win that counts in the present streak. A past day mends none. */
function calendarOfWin({ play, viewer, store, today }: AppState): Map<string, DayMark> | null {
  const { day } = play.setup.value;
  if (!day || play.outcome.value !== "won" || viewer.current.value) return null;
  const marks = calendarOf(store.loadHistory());
  return marks.get(day) === "done" && day >= addDays(today.value, -1) ? marks : null;
}

/** What the status says of the streak after a daily win, or nothing. */
export function dailyPraise(app: AppState): string {
  const marks = calendarOfWin(app);
  if (!marks) return "";
  const t = app.i18n.texts.value.daily;
  const today = app.today.value;
  const streak = streakOf(marks, today);
  // A deal can be won after midnight, or a day early from a friend's link.
  return `${t.streak(streak)}. ${marks.get(today) === "done" ? t.untilTomorrow : t.todayIsLeft}`;
}

/** After a daily win, the days of its week. */
export function DailyWeek(): JSX.Element | null {
  const app = useApp();
  const marks = calendarOfWin(app);
  if (!marks) return null;
  const { day: format, daily: t } = app.i18n.texts.value;
  const days = daysOfWeek(app.play.setup.value.day!);
  const done = days.filter((day) => marks.get(day) === "done");
  const isFull = areAllDone(marks, days);
  const name = isFull ? t.fullWeek : t.week(done.map((day) => format(day, { weekday: "long" })));
  return (
    <div class="daily-week" role="img" aria-label={name}>
      {days.map((day) => (
        <span key={day} class={done.includes(day) ? "done" : ""}>
          {format(day, { weekday: "narrow" })}
        </span>
      ))}
      {isFull && <Star />}
    </div>
  );
}
