import { expect, test } from "vitest";
import { open, phone, playOut, playTo, send, textOf } from "../../../tests/phones.ts";
import { falseClock } from "../../../tests/table.ts";
import { factsIn } from "./facts.ts";
import { dailyOfGroup, WhoPlayed } from "./group-daily.tsx";
import NewDayLine from "./new-day-line.tsx";
import { Week } from "./week.tsx";

const dayOf = (date) => `?game=rimpiattino&day=2026-12-${date}&level=easy`;
const weekIn = (app) => textOf(app, Week, { group: factsIn(app).groups()[0] });

/** Anna and Bruno share a chat and a clock. 14 December is a Monday. */
async function family() {
  const clock = falseClock("2026-12-14T09:00");
  const [anna, bruno] = await Promise.all(["Anna", "Bruno"].map((name) => phone(name, "", { clock })));
  const chat = { clock, anna, bruno };
  chat.turn = async (who, date, ...ends) => {
    if (chat.link) await open(who, chat.link);
    const app = await open(who, dayOf(date));
    for (const end of ends) playTo(app, end);
    return Object.assign(chat, await send(app, chat.group));
  };
  chat.moveTo = (date) => clock.jumpTo(`2026-12-${date}T09:00`);
  return chat;
}

test("the latest link is enough to catch up with this week and the last", async () => {
  const chat = await family();
  await chat.turn(chat.anna, 14, true);
  expect((await chat.turn(chat.bruno, 14, false, true)).text).not.toContain("settimana");
  chat.moveTo(15);
  expect((await chat.turn(chat.bruno, 15, true)).text.split("\n")).toEqual([
    "Rimpiattino, 15 dicembre",
    "Ho vinto al primo tentativo.",
    "Punti della settimana: Bruno 5 · Anna 3",
    "🔥 Vinco da 2 giorni di fila",
    "Stesse carte, tocca a te:",
  ]);
  chat.moveTo(21);
  const { text } = await chat.turn(chat.anna, 21, false, false, false, true);
  expect(text).toContain("👑 La settimana scorsa ha vinto Bruno, con 5 punti.");
  const newcomer = await phone("", chat.link, { clock: chat.clock });
  expect(weekIn(newcomer)).toMatch(
    /Anna 1 , in testa Bruno 0 La settimana scorsa ha vinto Bruno, con 5 punti\./,
  );
  expect(textOf(newcomer, WhoPlayed, { setup: newcomer.play.setup.value })).toBe("Ha giocato Anna.");
  chat.moveTo(28);
  expect(weekIn(await open(newcomer, ""))).toContain(
    "Ancora nessun punto. La settimana scorsa ha vinto Anna",
  );
});

test("only the group's daily counts, begun on its day, from the week in which the group began", async () => {
  const chat = await family();
  playTo(await open(chat.anna, dayOf(14)), true);
  chat.moveTo(21);
  playTo(await open(chat.anna, dayOf(21)), false);
  chat.moveTo(23);
  playTo(await open(chat.anna, dayOf(21)), true);
  playTo(await open(chat.anna, dayOf(22)), true);
  playTo(await open(chat.anna, "?game=rimpiattino&day=2026-12-23"), true);
  await chat.turn(chat.anna, 23, false);
  expect(weekIn(await open(chat.bruno, chat.link))).toMatch(/^Punti della settimana Anna 2 , in testa Come/);
});

test("a new day tells the streak and who won yesterday", async () => {
  const chat = await family();
  await chat.turn(chat.anna, 14, false, true);
  await chat.turn(chat.bruno, 14, true);
  chat.moveTo(15);
  const lineOf = async (who, link) => textOf(await open(who, link), NewDayLine);
  expect(await lineOf(chat.bruno, "")).toBe("1 giorno di fila. Ieri hai vinto tu.");
  await chat.turn(chat.bruno, 15, true);
  expect(await lineOf(chat.anna, chat.link)).toBe("1 giorno di fila. Ieri ha vinto Bruno.");
});

test("of equal points, yesterday's winner is the first in its ranking", async () => {
  const chat = await family();
  await chat.turn(chat.anna, 14, false, false, false, true);
  await chat.turn(chat.bruno, 14, false, false, true);
  chat.moveTo(15);
  expect(textOf(await open(chat.bruno, ""), NewDayLine)).toContain("Ieri hai vinto tu.");
});

test("a group keeps its first daily, whatever is sent to it later and whatever a player's level is", async () => {
  const anna = await phone("Anna", "?game=montana&day=2026-12-25&level=hard&fill=addiction");
  playOut(anna);
  const { group } = await send(anna);
  const { link } = await send(playTo(await open(anna, dayOf(25)), true), group);
  const app = await open(await phone("Bruno", link), "?game=montana&day=2026-12-25&level=easy");
  expect(await dailyOfGroup(factsIn(app).group(group), "2026-12-25")).toEqual(anna.play.setup.value);
  expect(textOf(app, NewDayLine)).toBe("Il tuo gruppo gioca un’altra smazzata");
});
