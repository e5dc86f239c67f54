import { calendarOf, daysOfWeek, streakOf } from "../../engine/calendar.ts";
import type { Group, Post } from "../../engine/challenge/group.ts";
import { peopleOf, type Person } from "../../engine/challenge/player.ts";
import { rankingOf, type Standing } from "../../engine/challenge/ranking.ts";
import { leadersOf, scoresOf } from "../../engine/challenge/week.ts";
import { addDays } from "../../engine/daily.ts";
import { nameOf } from "../../engine/variant.ts";
import type { AppState } from "../state/app.ts";
import { selfOf } from "./self.ts";
import { detailsOf, featOf, nameOfPerson, textsOf } from "./texts/index.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
/** The people who are listed. The sender's own result comes on top of theirs. */
const MOST_LISTED = 5;

/** The week's points. While they would only repeat the day, last week's champion. */
function weekLine(app: AppState, group: Group, people: readonly Person[], day: string): string {
  const t = textsOf(app);
  const [week, lastWeek] = [0, -7].map((offset) => daysOfWeek(addDays(app.today.value, offset)));
  if (!group.points.some((each) => week.includes(each.day) && each.day !== day)) {
    const champions = leadersOf(scoresOf(group, people, lastWeek));
    const names = champions.map(({ person }) => nameOfPerson(app, person));
    return names.length > 0 ? `👑 ${t.week.champions(names, champions[0].points)}` : "";
  }
  const scores = scoresOf(group, people, week);
  // Equals are listed all together, or not at all.
  const cutOff = scores[MOST_LISTED]?.points ?? 0;
  const listed = scores.filter(({ points }) => points > cutOff);
  const entries = listed.map(({ person, points }) => `${nameOfPerson(app, person)} ${points}`);
  return entries.length > 0 ? t.message.week(entries) : "";
}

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
  const listed = ranking.filter((standing, index) => index < MOST_LISTED || isSender(standing));
  const line = ({ place, person, performance }: Standing): string =>
    `${MEDALS[place - 1] ?? `${place})`} ${nameOfPerson(app, person)}: ${detailsOf(app, game, performance)}`;
  const results =
    ranking.length === 1 && isSender(ranking[0])
      ? [t.own(featOf(app, game, ranking[0].performance))]
      : [...listed.map(line), listed.length < ranking.length && t.more(ranking.length - listed.length)];

  const streak = day ? streakOf(calendarOf(app.store.loadHistory()), app.today.value) : 0;

  return [
    isRematch ? t.rematch(title) : title,
    ...results,
    day && people.length > 1 && weekLine(app, group, people, day),
    streak > 1 && t.streak(streak),
    ranking.length < people.length || people.length === 1 ? t.invitation : t.seeRanking,
  ]
    .filter(Boolean)
    .join("\n");
}
