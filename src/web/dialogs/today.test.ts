import { expect, test } from "vitest";
import { record } from "../../../tests/records.ts";
import { markupOf, visit } from "../../../tests/table.ts";
import { daysOfMonth } from "../../engine/calendar.ts";
import Today, { prepare } from "./today.tsx";

/** "Oggi" on this day, after these days were done. */
async function todayAfter(doneDays, today) {
  const app = await visit("", { time: `${today}T12:00` });
  const history = doneDays.flatMap((day, n) => {
    const ended = record(n, { day });
    return [{ ...ended, kind: "begun", on: day }, ended];
  });
  await prepare(app);
  return markupOf({ ...app, store: { ...app.store, loadHistory: () => history } }, Today);
}

const starred = (markup) => [...markup.matchAll(/"(\d+) [^"]*settimana completa"/g)].map(([, date]) => +date);
const DECEMBER = daysOfMonth("2026-12-01");

test("a full week has a star, and a full month a crown", async () => {
  const month = await todayAfter(DECEMBER, "2026-12-31");
  expect(starred(month)).toEqual([13, 20, 27]);
  expect(month).toContain('aria-label="Mese completo"');

  const gap = await todayAfter(["2026-11-30", ...DECEMBER.toSpliced(15, 1)], "2026-12-31");
  expect(starred(gap)).toEqual([6, 13, 27]);
  expect(gap).not.toContain("Mese completo");
});

test("it says that its Rimpiattino is easy, and that the streak waits for today", async () => {
  const markup = await todayAfter(["2026-12-24"], "2026-12-25");
  for (const words of ["Il Rimpiattino è facile", "1 giorno di fila", "Vincine una oggi per continuare"])
    expect(markup).toContain(words);
  expect(markup).toContain('aria-label="24 dicembre 2026, fatto"');
  expect(markup).toMatch(/aria-label="26 dicembre 2026"[^>]* disabled/);
});
