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
    .challenges()
    .filter((each) => each.group === group.id && each.setup.day === day && hasDaily(group, each.setup))
    .flatMap((challenge) => [...challenge.results, ...ownResults(app, challenge.setup)]);
  const winners = winnersOfDay(group, people, day, results);
  const others = winners.filter((person) => !isSelf(app, person)).map((person) => nameOfPerson(app, person));
  return winners.length > 0 ? textsOf(app).newDay.yesterday(others, others.length < winners.length) : "";
}

/** Before the first move of today's deal: the streak, and who won yesterday. On another deal than the group's, the way to that. */
export default function NewDayLine(): JSX.Element | null {
  const app = useApp();
  const [setup, today] = [app.play.setup.value, app.today.value];
  const groups = groupsWithDaily(app).filter(({ daily }) => daily!.game === setup.game);
  const linked = groups.find(({ id }) => id === app.groups.linked.value);
  const group = [linked ?? [], groups].flat().find((each) => hasDaily(each, setup));
  const streak = streakOf(calendarOf(app.store.loadHistory()), today);
  const words = [
    streak > 0 && `${app.i18n.texts.value.daily.streak(streak)}.`,
    group && yesterdayIn(app, group),
  ];
  if (!group && groups.length > 0)
    return (
      <button class="challenge-line" onClick={() => goToDeal(app, dailyOfGroup(groups[0], today))}>
        {textsOf(app).newDay.toGroup}
        <Chevron />
      </button>
    );
  return words.some(Boolean) ? <span class="new-day">{words.filter(Boolean).join(" ")} </span> : null;
}
