import { expect, test } from "vitest";
import { markupOf, playOn, visit } from "../../../tests/table.ts";
import { addDays } from "../../engine/daily.ts";
import { winningArrangements } from "../../games/rimpiattino/arrangements.ts";
import { solve, start } from "../../index.ts";
import { dailyPraise, DailyWeek } from "./daily-win.tsx";
import { nextDaily } from "./next-daily.tsx";

const MONDAY = "2026-12-21";
const linkOf = (day) => `?game=rimpiattino&day=${day}&level=easy`;

function win(app) {
  app.navigation.retry({ suits: winningArrangements(app.play.setup.value.layout)[0] });
  playOn(app);
}

function weekOf(app) {
  const markup = markupOf(app, DailyWeek);
  return [markup.match(/class="done"/g)?.length ?? 0, /aria-label="(.*?)"/.exec(markup)?.[1]];
}

test("each daily win tells the streak and fills a day, up to a full week", async () => {
  let app = await visit("", { time: `${MONDAY}T09:00` });
  const seen = [];
  for (let count = 0; count < 7; count++) {
    const day = addDays(MONDAY, count);
    app.clock.jumpTo(`${day}T10:00`);
    app = await app.visit(linkOf(day));
    expect(dailyPraise(app)).toBe("");
    win(app);
    seen.push([dailyPraise(app), ...weekOf(app)]);
  }
  expect(seen[1]).toEqual(["2 giorni di fila. A domani!", 2, "Questa settimana: lunedì, martedì"]);
  expect(seen[6]).toEqual(["7 giorni di fila. A domani!", 7, "Settimana completa"]);
});

test("a daily won after midnight leaves today's to play, and a past day has no streak to tell", async () => {
  const app = await visit(linkOf(MONDAY), { time: `${MONDAY}T23:59` });
  playOn(app, 1);
  await app.clock.pass(120_000);
  win(app);
  expect(dailyPraise(app)).toBe("1 giorno di fila. Ti aspetta ancora la partita di oggi.");

  const past = await app.visit(linkOf("2026-12-20"));
  win(past);
  expect([past.play.outcome.value, dailyPraise(past), ...weekOf(past)]).toEqual(["won", "", 0, undefined]);
});

test("a daily win leads on to a daily of skill: with the same deck, then not yet won, then the last played", async () => {
  const app = await visit(linkOf(MONDAY), { time: `${MONDAY}T09:00` });
  win(app);
  const buchi = await nextDaily(app);
  expect([buchi.game.id, buchi.day, buchi.level]).toEqual(["buchi", MONDAY, "easy"]);

  await app.navigation.openDeal(buchi);
  app.play.makeMoves(...solve(start("buchi", buchi.layout, buchi.options)).moves);
  expect((await nextDaily(app)).game.id).toBe("lacune");

  const later = await app.visit("?game=montana&deal=1&redeals=0");
  playOn(later, 1);
  await later.navigation.newGame();
  expect((await nextDaily(later)).game.id).toBe("montana");
});
