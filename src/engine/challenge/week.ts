import { begunInTime, daysOfWeek } from "../calendar.ts";
import { addDays } from "../daily.ts";
import type { Game } from "../game.ts";
import type { History } from "../history.ts";
import { type Daily, dailyKey, type DayPoints, type Group, type PlayerResult } from "./group.ts";
import { type Performance, performanceOfTry } from "./performance.ts";
import type { Person } from "./player.ts";
import { type Ranked, rankingOf, withPlaces } from "./ranking.ts";

export const MOST_POINTS = 3;

export function pointsFor(game: Game, { won, helped, undos, try: number }: Performance): number {
  if (!won) return 0;
  const slips = number - 1 + Number(undos > 0 && game.genre !== "luck");
  return helped ? 1 : Math.max(1, MOST_POINTS - slips);
}

/** What this browser's history is worth to `player`, from the week in which the group took up its daily. */
export function pointsInHistory(daily: Daily, history: History, player: number): DayPoints[] {
  const { game, since } = daily;
  const [key, isInTime, [firstDay]] = [dailyKey(daily), begunInTime(history), daysOfWeek(since)];
  return history.flatMap((event) => {
    if (event.kind !== "ended" || event.result !== "won" || event.game !== game.id) return [];
    const { day, deal, level, rules } = event;
    const isDaily = dailyKey({ game, level, options: { ...game.defaults, ...rules } }) === key;
    if (!day || day < firstDay || !isDaily || !isInTime(deal, day)) return [];
    return [{ daily: key, day, player, points: pointsFor(game, performanceOfTry(game, event)!) }];
  });
}

/** The points that count for a group on these days. */
export function pointsOn({ daily, points }: Group, days: readonly string[]): DayPoints[] {
  const key = daily && dailyKey(daily);
  return points.filter((each) => each.daily === key && days.includes(each.day));
}

/** Last week and this one, and the Monday after, which may have begun further east. */
export function daysToSend(today: string): string[] {
  const week = daysOfWeek(today);
  return [...daysOfWeek(addDays(today, -7)), ...week, addDays(week[6], 1)];
}

export type Score = Ranked & { readonly points: number };

/** Everyone's points over these days, the leader first. */
export function scoresOf(group: Group, people: readonly Person[], days: readonly string[]): Score[] {
  const counted = pointsOn(group, days);
  const onDay = ({ ids }: Person, day: string): number =>
    Math.max(
      0,
      ...counted.flatMap((each) => (each.day === day && ids.includes(each.player) ? each.points : [])),
    );
  return withPlaces(
    people.map((person) => ({ person, points: days.reduce((sum, day) => sum + onDay(person, day), 0) })),
    (a, b) => b.points - a.points,
  );
}

export const leadersOf = (scores: readonly Score[]): Score[] =>
  scores.filter(({ place, points }) => place === 1 && points > 0);

/**
 * Those with the most points of that day. A later link brings a day's points without its `results`, so those
 * part equals only once all of their wins are here.
 */
export function winnersOfDay(
  group: Group,
  people: readonly Person[],
  day: string,
  results: readonly PlayerResult[],
): Person[] {
  const leaders = leadersOf(scoresOf(group, people, [day])).map(({ person }) => person);
  if (leaders.length === 0) return [];
  const wins = rankingOf(group.daily!.game, leaders, results).filter(({ performance }) => performance.won);
  return wins.length < leaders.length
    ? leaders
    : wins.flatMap(({ place, person }) => (place === 1 ? person : []));
}
