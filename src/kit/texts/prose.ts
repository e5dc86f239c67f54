import type { FunctionComponent } from "preact";
import type { Language } from "../../cards/language.ts";

// What the texts of both languages are built from.

export interface Section {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Follows the paragraphs. */
  readonly Picture?: FunctionComponent;
}

export const section = (title: string, ...paragraphs: string[]): Section => ({ title, paragraphs });

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Chooses the form that goes with a count, and writes the count for `#`: `plural(2, "una mossa", "# mosse")`. */
export function pluralIn(locale: string): (count: number, one: string, other: string) => string {
  const rules = new Intl.PluralRules(locale);
  return (count, one, other) =>
    (rules.select(count) === "one" ? one : other).replace("#", count.toLocaleString(locale));
}

export const formatsOf = (language: Language, locale: string) => ({
  language,
  number: (value: number): string => value.toLocaleString(locale),
  percent: (share: number, digits = 1): string =>
    share.toLocaleString(locale, { style: "percent", minimumFractionDigits: digits }),
  day: (day: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
    new Date(day).toLocaleDateString(locale, { ...style, timeZone: "UTC" }),
  moment: (time: number): string =>
    new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  duration(milliseconds: number): string {
    const seconds = Math.floor(milliseconds / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  },
});
