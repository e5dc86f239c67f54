import fc from "fast-check";
import { expect, test } from "vitest";
import { hashText } from "../src/cards/shuffle.ts";
import { daysOfWeek } from "../src/engine/calendar.ts";
import { readChallenge } from "../src/engine/challenge/fragment.ts";
import { scoresOf } from "../src/engine/challenge/week.ts";
import { addDays } from "../src/engine/daily.ts";
import { GAMES } from "../src/games/index.ts";
import { factsIn } from "../src/web/challenge/facts.ts";
import receiveChallenge from "../src/web/challenge/receive.ts";
import { ownId, playAs, rename } from "../src/web/challenge/self.ts";
import { standingsOn } from "../src/web/challenge/standings.ts";
import { weekOf } from "../src/web/challenge/week.tsx";
import { setupOfLink } from "./challenges.ts";
import { endsOf, phone, send } from "./phones.ts";
import { falseClock } from "./table.ts";

// Five players on six browsers, in two chats that overlap. They play the daily Rimpiattino, retry, rename, send, and
// open links late, twice or never. Beside them a plain model notes what each has really done.

const NAMES = ["Anna", "Anna", "Bruno", "Carla", "Dino"];
/** The player at each browser. */
const BROWSERS = [0, 1, 2, 3, 4, 2];
const CHATS = [
  { group: 101, players: [0, 1, 2, 3] },
  { group: 202, players: [2, 3, 4] },
];
/** Saturday to Monday. */
const DAYS = ["2026-12-19", "2026-12-20", "2026-12-21"];
const STEPS_A_DAY = 30;

/** A result as one number, of which more is better. */
const worthOf = ({ won, score, try: number }) => (won ? 100 - number : score);
const queryOf = (day) => `?game=rimpiattino&day=${day}&level=easy`;

test.each([0, 1])(
  "browsers agree, nobody gets another's result, and no name leaves its group: %i",
  async (run) => {
    let drawn = 0;
    const pick = (choices) =>
      choices[hashText(`${fc.readConfigureGlobal().seed} ${run} ${drawn++}`) % choices.length];
    const clock = falseClock(`${DAYS[0]}T09:00`);
    const setups = Object.fromEntries(
      await Promise.all(DAYS.map(async (day) => [day, await setupOfLink(queryOf(day))])),
    );
    const players = NAMES.map((name) => ({ names: [name], worths: {}, points: {} }));
    const chats = CHATS.map((chat) => ({ ...chat, links: [] }));
    const browsers = [];
    for (const [index, player] of BROWSERS.entries()) {
      const isFirst = BROWSERS.indexOf(player) === index;
      const app = await phone(isFirst ? NAMES[player] : "", "", { clock, seed: index });
      if (isFirst) players[player].id = ownId(app);
      const own = chats.filter((chat) => chat.players.includes(player));
      browsers.push({ app, player: players[player], chats: own, tries: {}, begun: {}, shown: {}, isFirst });
    }
    const playerOf = (id) => players.find((player) => player.id === id);
    let today;

    async function play(browser, day) {
      const { app, player, tries, begun } = browser;
      await app.navigation.openDeal(setups[day]);
      const { suits, moves, won, score } = pick(endsOf(app));
      app.navigation.retry({ suits });
      app.play.makeMoves(...moves);
      tries[day] = (tries[day] ?? 0) + 1;
      begun[day] ??= today;
      (player.worths[day] ??= []).push(worthOf({ won, score, try: tries[day] }));
      if (won && begun[day] === day) player.points[day] = Math.max(player.points[day] ?? 1, 4 - tries[day]);
    }

    async function openLink({ app, player, isFirst }, link) {
      const [query, fragment] = link.split("#");
      await app.navigation.openDeal(setupOfLink(query));
      expect(await receiveChallenge(app, query, `#${fragment}`)).toBe("received");
      app.dialogs.close();
      if (
        !isFirst &&
        !ownId(app) &&
        factsIn(app)
          .players()
          .some(({ id }) => id === player.id)
      )
        playAs(app, player.id);
    }

    async function post(browser, chat, day) {
      const { app, tries } = browser;
      // Only its founder knows a group before opening one of its links.
      if (chat.first && factsIn(app).group(chat.group).members.length === 0)
        await openLink(browser, chat.first);
      // A second browser waits until it has found its name in a link.
      if (!tries[day] || !ownId(app)) return;
      await app.navigation.openDeal(setups[day]);
      const { link, text } = await send(app, chat.group);
      chat.links.push(link);
      chat.first ??= link;
      const carried = readChallenge(GAMES, setups[day], link.slice(link.indexOf("#")));
      const members = chat.players.map((index) => players[index]);
      for (const { id, name } of carried.players) {
        expect(members).toContain(playerOf(id));
        expect(playerOf(id).names).toContain(name);
      }
      const inside = members.flatMap(({ names }) => names);
      for (const name of players.flatMap(({ names }) => names))
        if (!inside.includes(name)) expect(text).not.toContain(name);
    }

    function checkScreens({ app, player, shown }) {
      for (const day of DAYS)
        for (const { person, performance } of standingsOn(app, setups[day]).ranking) {
          const who = person.ids.includes(ownId(app)) ? player : playerOf(person.id);
          expect(who.worths[day]).toContain(worthOf(performance));
          expect(worthOf(performance)).toBeGreaterThanOrEqual(shown[`${day} ${person.id}`] ?? 0);
          shown[`${day} ${person.id}`] = worthOf(performance);
        }
    }

    const acts = {
      play: (browser, day) => play(browser, day),
      send: (browser, day) => post(browser, pick(browser.chats), day),
      async open(browser) {
        const { links } = pick(browser.chats);
        if (links.length > 0) await openLink(browser, pick([links.at(-1), pick(links)]));
      },
      async rename({ app, player }) {
        if (!ownId(app)) return;
        player.names.push(`Zia ${drawn}!`);
        rename(app, player.names.at(-1));
      },
    };

    for (today of DAYS) {
      clock.jumpTo(`${today}T09:00`);
      for (const { app } of browsers) app.setVisible(true);
      for (let step = 0; step < STEPS_A_DAY; step++) {
        clock.jumpTo(clock.now() + 120_000);
        const browser = pick(browsers);
        const day = pick([today, today, pick(DAYS.filter((each) => each <= today))]);
        await acts[pick(["play", "play", "play", "send", "send", "open", "open", "rename"])](browser, day);
        checkScreens(browser);
      }
    }

    // In the end everyone sends all that they have, and opens those links in an order of their own.
    for (const chat of chats) chat.links = [];
    for (const browser of browsers) {
      if (!browser.isFirst) for (const link of browser.chats[0].links) await openLink(browser, link);
      if (!browser.tries[today]) await play(browser, today);
      for (const chat of browser.chats) for (const day of DAYS) await post(browser, chat, day);
    }
    for (const browser of browsers) {
      const links = browser.chats.flatMap((chat) => chat.links);
      for (const link of links.sort((a, b) => hashText(a, drawn) - hashText(b, drawn)))
        await openLink(browser, link);
      drawn++;

      const known = [...new Set(browser.chats.flatMap((chat) => chat.players))].map(
        (index) => players[index],
      );
      for (const day of DAYS) {
        const played = known.filter(({ worths }) => worths[day]);
        const best = ({ worths }) => Math.max(...worths[day]);
        const placeOf = (player) => 1 + played.filter((other) => best(other) > best(player)).length;
        const { ranking } = standingsOn(browser.app, setups[day]);
        expect(
          ranking
            .map(({ place, person, performance }) => [place, person.id, person.name, worthOf(performance)])
            .sort(),
        ).toEqual(
          played.map((player) => [placeOf(player), player.id, player.names.at(-1), best(player)]).sort(),
        );
      }
      for (const chat of browser.chats) {
        const { group, people } = weekOf(browser.app, factsIn(browser.app).group(chat.group));
        const firstDay = daysOfWeek(group.daily.since)[0];
        for (const week of [today, addDays(today, -7)].map(daysOfWeek)) {
          const total = ({ points }) =>
            week.reduce((sum, day) => sum + ((day >= firstDay && points[day]) || 0), 0);
          expect(
            scoresOf(group, people, week)
              .map(({ person, points }) => [person.id, points])
              .sort(),
          ).toEqual(chat.players.map((index) => [players[index].id, total(players[index])]).sort());
        }
      }
    }
  },
);
