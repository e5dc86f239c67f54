import { addDays } from "./daily.ts";
import { type Begun, type History, recordsOf } from "./history.ts";
import { isUnfinished, type Save } from "./session.ts";
import { dealHash, type Setup } from "./setup.ts";

/** A day is `done` once a deal of it that was begun in time is won. One begun afterwards makes it `late`. */
export type DayMark = "done" | "late";

/** Tells whether a deal was begun by the end of a day. */
export function begunInTime(history: History): (deal: number, day: string) => boolean {
  const firstDays = new Map<number, string>();
  for (const event of history) {
    if (event.kind === "begun" && event.on <= (firstDays.get(event.deal) ?? event.on))
      firstDays.set(event.deal, event.on);
  }
  return (deal, day) => firstDays.has(deal) && firstDays.get(deal)! <= day;
}

export function calendarOf(history: History): Map<string, DayMark> {
  const isInTime = begunInTime(history);
  const marks = new Map<string, DayMark>();
  for (const { day, deal, result } of recordsOf(history)) {
    if (day && result === "won" && marks.get(day) !== "done")
      marks.set(day, isInTime(deal, day) ? "done" : "late");
  }
  return marks;
}

/** The done days in a row that reach today or yesterday. After a flight westward, tomorrow may be one of them. */
export function streakOf(marks: ReadonlyMap<string, DayMark>, today: string): number {
  const isDone = (offset: number): boolean => marks.get(addDays(today, offset)) === "done";
  let first = [0, -1, 1].find(isDone);
  if (first === undefined) return 0;
  let last = first;
  while (isDone(first - 1)) first--;
  while (isDone(last + 1)) last++;
  return last - first + 1;
}

/** The longest run of done days. */
export function bestStreakOf(marks: ReadonlyMap<string, DayMark>): number {
  const runs = new Map<string, number>();
  for (const day of [...marks.keys()].sort()) {
    if (marks.get(day) === "done") runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  }
  return Math.max(0, ...runs.values());
}

export const areAllDone = (marks: ReadonlyMap<string, DayMark>, days: readonly string[]): boolean =>
  days.every((day) => marks.get(day) === "done");

/** Which of a game's deals of that day the player took up: one that was won, or else the latest. */
export function dailyBegun(
  history: History,
  game: string,
  day: string,
): Pick<Begun, "level" | "rules"> | undefined {
  const events = history
    .filter((event) => event.kind === "begun" || event.kind === "ended")
    .filter((event) => event.game === game && event.day === day);
  return events.find((event) => event.kind === "ended" && event.result === "won") ?? events.pop();
}

export type DealStatus = "fresh" | "playing" | "lost" | "won";

/** `saves` are those of this deal. */
export function statusOf(setup: Setup, saves: readonly Save[], history: History): DealStatus {
  const deal = dealHash(setup);
  const events = history.filter((event) => "deal" in event && event.deal === deal);
  const own = recordsOf(events).filter(({ day }) => day === setup.day);
  if (own.some(({ result }) => result === "won")) return "won";
  if (saves.some((save) => save.setup.day === setup.day && isUnfinished(save))) return "playing";
  return own.length > 0 ? "lost" : "fresh";
}

/** Monday to Sunday, of the week that holds this day. */
export function daysOfWeek(day: string): string[] {
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, index) => addDays(day, index - sinceMonday));
}

/** Of the month that holds this day. */
export function daysOfMonth(day: string): string[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index)).filter((each) =>
    each.startsWith(month),
  );
}
