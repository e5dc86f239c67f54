import { addDays, localDay } from "./daily.ts";
import { timeOfTry, type TryRecord } from "./record.ts";
import { isUnfinished, type Save } from "./session.ts";
import { dealHash, type Setup } from "./setup.ts";

/** A day is `done` once a deal of it that was begun in time is won. One begun afterwards makes it `late`. */
export type DayMark = "done" | "late";

/** Format 1 told only whether a try ended on its day, but the try's id tells when it began. */
function isInTime({ origin, id, day }: TryRecord): boolean {
  const begun = timeOfTry(id);
  return origin === "daily" || (begun !== null && localDay(begun) <= day!);
}

export function calendarOf(records: readonly TryRecord[]): Map<string, DayMark> {
  const daily = records.filter(({ day }) => day);
  const begunInTime = new Set(daily.filter(isInTime).map(({ day, deal }) => `${day} ${deal}`));
  const marks = new Map<string, DayMark>();
  for (const { day, deal, result } of daily) {
    if (result === "won" && marks.get(day!) !== "done")
      marks.set(day!, begunInTime.has(`${day} ${deal}`) ? "done" : "late");
  }
  return marks;
}

/** The done days in a row, up to today or yesterday. */
export function streakOf(marks: ReadonlyMap<string, DayMark>, today: string): number {
  const last = marks.get(today) === "done" ? today : addDays(today, -1);
  let length = 0;
  while (marks.get(addDays(last, -length)) === "done") length++;
  return length;
}

export type DealStatus = "fresh" | "playing" | "lost" | "won";

/** `saves` are those of this deal. */
export function statusOf(setup: Setup, saves: readonly Save[], records: readonly TryRecord[]): DealStatus {
  const deal = dealHash(setup);
  const own = records.filter((record) => record.deal === deal && record.day === setup.day);
  if (own.some(({ result }) => result === "won")) return "won";
  if (saves.some((save) => save.setup.day === setup.day && isUnfinished(save))) return "playing";
  return own.length > 0 ? "lost" : "fresh";
}

/** Of the month that holds this day. */
export function daysOfMonth(day: string): string[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index)).filter((each) =>
    each.startsWith(month),
  );
}
