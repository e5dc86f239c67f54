import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { calendarOf, streakOf } from "../../engine/calendar.ts";
import { type Group, hasDaily } from "../../engine/challenge/group.ts";
import { winnersOfDay } from "../../engine/challenge/week.ts";
import { addDays } from "../../engine/daily.ts";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { Chevron } from "./chevron.tsx";
import { factsIn } from "./facts.ts";
import { dailyOfGroup, groupsWithDaily } from "./group-daily.tsx";
import { goToDeal, isSelf, ownResults } from "./standings.ts";
import { nameOfPerson, textsOf } from "./texts/index.ts";
import { weekOf } from "./week.tsx";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

function yesterdayIn(app: AppState, stored: Group): string {
  const day = addDays(app.today.value, -1);
  const { group, people } = weekOf(app, stored);
  const results = factsIn(app)
    .challengesOfDay(day)
    .filter((each) => each.group === group.id && hasDaily(group, each.setup))
    .flatMap((challenge) => [...challenge.results, ...ownResults(app, challenge.setup)]);
  const winners = winnersOfDay(group, people, day, results);
  const others = winners.filter((person) => !isSelf(app, person)).map((person) => nameOfPerson(app, person));
  return winners.length > 0 ? textsOf(app).newDay.yesterday(others, others.length < winners.length) : "";
}

/** The streak and who won yesterday. On another deal than the group's, that group. */
function newsOf(app: AppState): string | Group {
  const setup = app.play.setup.value;
  const groups = groupsWithDaily(app).filter(({ daily }) => daily!.game === setup.game);
  const playing = groups.filter((each) => hasDaily(each, setup));
  const group = playing.find(({ id }) => id === app.groups.linked.value) ?? playing[0];
  if (!group && groups.length > 0) return groups[0];
  const streak = streakOf(calendarOf(app.store.loadHistory()), app.today.value);
  const words = [
    streak > 0 && `${app.i18n.texts.value.daily.streak(streak)}.`,
    group && yesterdayIn(app, group),
  ];
  return words.filter(Boolean).join(" ");
}

/** Before the first move of today's deal. */
export default function NewDayLine(): JSX.Element | null {
  const app = useApp();
  const news = useComputed(() => newsOf(app)).value;
  if (typeof news === "string") return news ? <span class="new-day">{news} </span> : null;
  return (
    <button class="challenge-line" onClick={() => goToDeal(app, dailyOfGroup(news, app.today.peek()))}>
      {textsOf(app).newDay.toGroup}
      <Chevron />
    </button>
  );
}
