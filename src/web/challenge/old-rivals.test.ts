import { describe, expect, test } from "vitest";
import { createDevice, exported, fixture } from "../../../tests/device.ts";
import { open, phone, playTo, rankingIn, send } from "../../../tests/phones.ts";
import { factsIn } from "./facts.ts";
import { playAs, selfOf } from "./self.ts";
import { standingsOn } from "./standings.ts";
import { talliesOf } from "./tallies.tsx";

// Gina's phone as the release of format 3 left it: its storage and backup, the links of version 1 that it had opened,
// and the tallies that it showed.
const { browser, backup, links, tallies } = JSON.parse(fixture("v3/rivals.json"));
const file = new Blob([JSON.stringify(backup)]);

const byName = (a, b) => a.name.localeCompare(b.name);
const talliesIn = (app) =>
  talliesOf(app)
    .map(({ person, open, ...counts }) => ({ name: person.name, open: open.length, ...counts }))
    .sort(byName);

const fromBrowser = async () => phone("", "", { device: await createDevice().restore(3, browser) });

async function fromBackup() {
  const app = await phone("");
  await app.store.importAll(file);
  return app;
}

describe.each([
  ["a browser", fromBrowser],
  ["a backup", fromBackup],
])("the rivals in %s of format 3", (_, migrate) => {
  test("keep their tallies and their games, also at the next visit", async () => {
    const first = await migrate();
    await first.device.settle();
    for (const app of [first, await first.openTab()]) {
      expect(talliesIn(app)).toEqual(tallies.sort(byName));
      expect([selfOf(app).name, app.settings.value.clockShown, app.store.faults]).toEqual([
        "Gina",
        "always",
        [],
      ]);
      const games = factsIn(app)
        .challenges()
        .flatMap(({ results }) => results.filter(({ played }) => played));
      expect(games).toHaveLength(links.length);
      expect(Object.keys((await exported(app.store)).items).join()).not.toMatch(
        /rival:|playerName|clockInLuck/,
      );
    }
  });

  test("count nothing twice when the backup is imported again, or their links are opened again", async () => {
    const app = await migrate();
    expect(await app.store.importAll(file)).toMatchObject({ challenges: 0, settings: 0 });
    // The last but one answers a game from another browser of Gina's, and only she can say that it was hers.
    for (const link of links.toSpliced(-2, 1)) await open(app, link);
    expect(talliesIn(app)).toEqual(tallies.sort(byName));
  });

  test("are each in a group of their own", async () => {
    const app = await open(await migrate(), "?game=rimpiattino&deal=3");
    expect(standingsOn(app).groups).toHaveLength(2);
    expect(rankingIn(await phone("", (await send(app)).link))).toHaveLength(2);
  });
});

test("a browser that had never sent a challenge is not given the game that format 3 guessed to be its own", async () => {
  const data = browser.data.filter(([key]) => !/^(setting|history|save):/.test(key));
  const app = await phone("", "?game=rimpiattino&deal=8", {
    device: await createDevice().restore(3, { data }),
  });
  const { own, others } = standingsOn(app);
  expect([own, others.map(({ person }) => person.name)]).toEqual([undefined, ["Bruno", ""]]);
  playAs(app, others[1].person.id);
  expect(talliesIn(app)).toContainEqual(tallies.find(({ name }) => name === "Bruno"));
});

test("a reply of version 1 is nobody's in a new browser, and can be answered in the new form", async () => {
  const app = await phone("", links.at(-3));
  expect([rankingIn(app), standingsOn(app).own]).toEqual([
    [expect.stringMatching(/^1 Gina won 1/), expect.stringMatching(/^2 Bruno/)],
    undefined,
  ]);
  const { link } = await send(playTo(await phone("Carla", links.at(-3)), true));
  const gina = await open(await fromBrowser(), link);
  expect(rankingIn(gina).sort()).toEqual([
    "1 Carla won 1",
    "1 Gina won 1",
    expect.stringMatching(/^3 Bruno/),
  ]);
});
