import { calendarOf, daysOfWeek, streakOf } from "../../engine/calendar.ts";
import type { Post } from "../../engine/challenge/group.ts";
import { peopleOf } from "../../engine/challenge/player.ts";
import { rankingOf, type Standing } from "../../engine/challenge/ranking.ts";
import { scoresOf } from "../../engine/challenge/week.ts";
import { nameOf } from "../../engine/variant.ts";
import type { AppState } from "../state/app.ts";
import { selfOf } from "./self.ts";
import { detailsOf, featOf, nameOfPerson, textsOf } from "./texts/index.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
/** The sender's own line comes on top of these. */
const MOST_LINES = 5;
const MOST_SCORES = 3;

/** The words that go with a link. They are made from what it carries, so they name nobody from another group. */
export function messageOf(app: AppState, { players, group, challenge }: Post, isRematch: boolean): string {
  const t = textsOf(app).message;
  const texts = app.i18n.texts.value;
  const { game, day } = challenge.setup;
  const [people, self] = [peopleOf(players, group.members), selfOf(app).id];
  const ranking = rankingOf(game, people, challenge.results);
  const isSender = ({ person }: Standing): boolean => person.ids.includes(self);

  const name = nameOf(challenge.setup);
  const title = day ? `${name}, ${texts.day(day, { day: "numeric", month: "long" })}` : name;
  const listed = ranking.filter((standing, index) => index < MOST_LINES || isSender(standing));
  const line = ({ place, person, performance }: Standing): string =>
    `${MEDALS[place - 1] ?? `${place})`} ${nameOfPerson(app, person)}: ${detailsOf(app, game, performance)}`;
  const results =
    ranking.length === 1 && isSender(ranking[0])
      ? [t.own(featOf(app, game, ranking[0].performance))]
      : [...listed.map(line), listed.length < ranking.length && t.more(ranking.length - listed.length)];

  const week = daysOfWeek(app.today.value);
  const scores = scoresOf(group, people, week).filter(
    ({ place, points }) => place <= MOST_SCORES && points > 0,
  );
  // On a Monday the week would only repeat the day.
  const isWeekTold =
    people.length > 1 && group.points.some((each) => week.includes(each.day) && each.day !== day);
  const streak = day ? streakOf(calendarOf(app.store.loadHistory()), app.today.value) : 0;

  return [
    isRematch ? t.rematch(title) : title,
    ...results,
    day && isWeekTold && t.week(scores.map(({ person, points }) => `${nameOfPerson(app, person)} ${points}`)),
    streak > 1 && t.streak(streak),
    ranking.length < people.length || people.length === 1 ? t.invitation : t.seeRanking,
  ]
    .filter(Boolean)
    .join("\n");
}
