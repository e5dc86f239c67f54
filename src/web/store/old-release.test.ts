import { openDB } from "idb";
import { expect, test } from "vitest";
import { createDevice, fixture, settle, useDevices } from "../../../tests/device.ts";
import { playOn } from "../../../tests/saves.ts";
import { localDay } from "../../engine/daily.ts";
import { timeOfTry } from "../../engine/record.ts";
import { cardMovesOf, replace, resume, stateOf } from "../../engine/session.ts";

useDevices();

const browser = JSON.parse(fixture("v1/browser.json"));
const oldKey = (start) => Object.keys(browser.local).find((key) => key.startsWith(`rimpiattino:${start}`));
const oldData = (start) => JSON.parse(browser.local[oldKey(start)]).data;
const oldRecords = browser.buckets.flatMap(([, records]) => records);
const byId = (a, b) => a.id.localeCompare(b.id);
const wrap = (data, version = 1) => JSON.stringify({ app: "rimpiattino", version, data });

function expectSave(save, old) {
  const { game, layout, options, deal, day, grade } = old.setup;
  const { moves, undone, tries, tryId, helped, elapsed, played, pencilled, proof } = old;
  expect(save.setup.game.id).toBe(game);
  expect([save.setup.layout, save.setup.deal, save.setup.day, save.setup.level]).toEqual([
    layout,
    deal,
    day,
    grade,
  ]);
  expect(options).toMatchObject(save.setup.options);
  expect(save).toMatchObject({ undone, tries, tryId, helped, elapsed, played });
  expect(save.moves.filter((move) => !move.mark)).toEqual(moves);
  expect(stateOf(resume(save)).chosen ?? pencilled).toEqual(pencilled);
  expect(save.memo.proof ?? []).toEqual(proof);
  expect(save.begunOn).toBe(tries[0] ? localDay(timeOfTry(tries[0].id)) : null);
  if (old.previous) expectSave(save.previous, old.previous);
}

async function expectWhole(store, { settings, saves, records }) {
  expect(store.loadSettings()).toMatchObject(settings);
  const listed = store.listSaves();
  expect(listed).toHaveLength(saves.length);
  for (const old of saves)
    expectSave(store.loadSave(listed.find(({ updated }) => updated === old.updated).setup), old);
  const migrated = records.map(({ fill, redeals, ...rest }) => ({
    ...rest,
    rules: ["lacune", "buchi"].includes(rest.game) ? { fill, redeals } : {},
  }));
  expect((await store.loadRecords()).sort(byId)).toMatchObject(migrated.sort(byId));
  expect(store.faults).toEqual([]);
}

test("a browser's storage of format 1 opens whole, then and at the next visit", async () => {
  const device = await createDevice().restore(1, browser);
  const saves = Object.keys(browser.local)
    .filter((key) => key.includes(":save:"))
    .map((key) => JSON.parse(browser.local[key]).data);
  for (let visit = 0; visit < 2; visit++) {
    const store = await device.open();
    await expectWhole(store, { settings: oldData("settings"), saves, records: oldRecords });
    expect(store.loadLastPlayed().setup).toMatchObject({ deal: 3, options: { fill: "left", redeals: 2 } });
    await settle();
  }
  expect({ ...device.local }).toEqual(browser.local);
});

test("a backup of format 1 opens whole, with a level, pencil marks and a record of Lacune", async () => {
  const { data } = JSON.parse(fixture("v1/backup.json"));
  data.saves[0].setup.grade = "hard";
  data.saves.find(({ setup, moves }) => setup.game === "enigma" && moves.length).pencilled = [
    null,
    "C",
    null,
    "S",
  ];
  data.records.push({ ...data.records[0], id: "gaps", game: "lacune", fill: "both", redeals: 1 });
  const store = await createDevice().open();
  await store.importAll(new Blob([wrap(data)]));
  await expectWhole(store, data);
});

test("what cannot be read is set aside, and what is newer is left alone", async () => {
  const local = {
    ...browser.local,
    [oldKey("save:buchi")]: "{torn",
    [oldKey("settings")]: wrap({ quick: true }, 7),
    "rimpiattino:aside:5:last": "12",
  };
  const device = await createDevice().restore(1, { ...browser, local });
  const store = await device.open();
  await settle();
  expect(store.faults.sort()).toEqual(["damaged", "newer"]);
  expect(store.listSaves()).toHaveLength(5);
  const { setAside } = JSON.parse(await (await store.exportAll()).text()).data;
  expect(Object.values(setAside).sort()).toEqual(["12", "{torn"]);
  expect({ ...device.local }).toEqual(local);
});

/** This release, and beside it a tab of format 1 on the fixture's game of Buchi. */
async function besideOldTab() {
  const device = await createDevice().restore(1, browser);
  const store = await device.open();
  const [start] = store.listSaves("buchi");
  const write = (key, data) => ((device.local[key] = wrap(data)), device.tellTabs());
  async function oldTabPlays(count, after) {
    const { moves, updated, played } = playOn(start, count, start.played + after, 1);
    await write(oldKey("save:buchi"), { ...oldData("save:buchi"), moves, updated, played });
    return moves;
  }
  return { device, store, start, write, oldTabPlays, current: () => store.loadSave(start.setup) };
}

test("an old tab's later moves, settings and records arrive, once", async () => {
  const { device, store, write, oldTabPlays, current } = await besideOldTab();
  store.changeSettings({ fourColours: false });
  const moves = await oldTabPlays(2, 10);
  expect(current()).toMatchObject({ moves, previous: null });
  await write(oldKey("settings"), { ...oldData("settings"), clock: false });
  expect(store.loadSettings()).toMatchObject({ fourColours: false, clock: false });

  const left = oldRecords.find(({ result }) => result === "left");
  await write("rimpiattino:journal:new:won:5:false", {
    record: { ...oldRecords[1], id: "new" },
    withdrawn: false,
  });
  await write(`rimpiattino:journal:${left.id}:left:6:true`, {
    record: { ...left, at: left.at + 1 },
    withdrawn: true,
  });
  expect((await store.loadRecords()).map(({ result }) => result).sort()).toEqual(["lost", "won", "won"]);
  await store.clearRecords();
  expect(await (await device.open()).loadRecords()).toEqual([]);
});

test("an old tab that only shows a game does not undo this one's moves, and one that moves leaves a way back", async () => {
  const { store, start, write, oldTabPlays, current } = await besideOldTab();
  const own = playOn(start, 5, start.played + 10);
  store.storeSave(own);
  await write(oldKey("save:buchi"), { ...oldData("save:buchi"), updated: start.played + 20 });
  expect(current().moves).toEqual(own.moves);
  const moves = await oldTabPlays(1, 30);
  expect(current().moves).toEqual(moves);
  expect(cardMovesOf(current().previous)).toEqual(cardMovesOf(own));
  await oldTabPlays(2, 40);
  expect(cardMovesOf(current().previous)).toEqual(cardMovesOf(own));
});

test("nor does it undo a restart", async () => {
  const { store, start, write, current } = await besideOldTab();
  store.storeSave(replace(start, start.setup, start.played + 10));
  await write(oldKey("save:buchi"), { ...oldData("save:buchi"), updated: start.played + 20 });
  expect(current()).toMatchObject({ moves: [], previous: { moves: start.moves } });
});

test("a frozen old tab that blocks the upgrade costs no game, and no record once it lets go", async () => {
  const device = await createDevice().restore(1, browser);
  const frozen = await openDB("rimpiattino", 1);
  const opening = device.open();
  await settle();
  const store = await opening;
  const further = playOn(store.listSaves("buchi")[0], 1, Date.now());
  store.storeSave(further);
  expect(store.isAllStored()).toBe(true);
  expect(await store.loadRecords()).toEqual([]);
  await expect(store.exportAll()).rejects.toMatchObject({ code: "storage" });
  frozen.close();
  await settle();
  const again = await device.open();
  expect(again.loadSave(further.setup).moves).toEqual(further.moves);
  expect(await again.loadRecords()).toHaveLength(3);
});
