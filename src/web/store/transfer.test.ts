import fc from "fast-check";
import { expect, test } from "vitest";
import { createDevice, settle, useDevices } from "../../../tests/device.ts";
import { record } from "../../../tests/records.ts";
import { played, playOn, setupOf } from "../../../tests/saves.ts";
import { calendarOf, streakOf } from "../../engine/calendar.ts";
import { addDays } from "../../engine/daily.ts";
import { recordOf } from "../../engine/record.ts";
import {
  begin,
  cardMovesOf,
  currentTry,
  isLeft,
  isUnfinished,
  leave,
  rejoin,
  replace,
} from "../../engine/session.ts";
import { statisticsOf } from "../../engine/statistics.ts";

useDevices();

const TODAY = "2026-12-25";
const NOTHING = { games: 0, kept: 0, records: 0, settings: 0 };

/** The backup of a device on which `act` was done. */
async function backupOf(act) {
  const store = await createDevice().open();
  await act(store);
  const file = await store.exportAll();
  await settle();
  return file;
}

async function statisticsIn(store) {
  const records = await store.loadRecords();
  return { ...statisticsOf(records), dayStreak: streakOf(calendarOf(records), TODAY) };
}

test("games from another device push out none of this one's", async () => {
  const fill = (store, first) => {
    for (let deal = first; deal < first + 24; deal++) {
      const save = played("buchi", deal, 5, deal);
      store.storeSave(deal % 2 ? save : leave(save, deal));
    }
  };
  const file = await backupOf((other) => fill(other, 100));
  const device = createDevice();
  const store = await device.open();
  fill(store, 1);
  expect(await store.importAll(file)).toEqual({ ...NOTHING, games: 24 });
  store.storeSave(begin(setupOf("buchi", 999)));
  await settle();
  expect((await device.open()).listSaves()).toHaveLength(49);
  expect(await store.importAll(file)).toEqual(NOTHING);
});

test("a game goes on from where the other device took it, but no other game takes its place", async () => {
  const [shared, long] = [played("rimpiattino", 3, 2), played("lacune", 1, 12)];
  const file = await backupOf((other) => {
    other.storeSave(playOn(shared, 3, 2000));
    other.storeSave(played("lacune", 1, 5, 9000));
  });
  const store = await createDevice().open();
  [shared, long].forEach(store.storeSave);
  expect(await store.importAll(file)).toEqual({ ...NOTHING, games: 1, kept: 1 });
  expect(store.loadSave(shared.setup).moves).toHaveLength(5);
  expect(store.loadSave(long.setup)).toMatchObject({ moves: long.moves, tries: { length: 2 } });
});

test("another device's abandoned tries wipe out no streak and no best time", async () => {
  const daily = (n) => ({ origin: "daily", day: addDays(TODAY, n / 10 - 3), elapsed: n });
  const file = await backupOf((other) => {
    other.storeRecord(record(9, { ...daily(10), deal: 10, result: "left" }));
    other.storeRecord(record(35, { result: "left" }));
  });
  const store = await createDevice().open();
  for (const n of [10, 20, 30]) store.storeRecord(record(n, daily(n)));
  await store.importAll(file);
  const expected = { streak: 3, bestStreak: 3, dayStreak: 3, bestTime: 10, unhelped: { played: 5, won: 3 } };
  expect(await statisticsIn(store)).toMatchObject(expected);

  const everything = await store.exportAll();
  await settle();
  const newPhone = await createDevice().open();
  await newPhone.importAll(everything);
  expect(await statisticsIn(newPhone)).toMatchObject(expected);
  newPhone.storeRecord(record(40));
  expect((await statisticsIn(newPhone)).streak).toBe(4);
  newPhone.storeRecord(record(50, { result: "lost" }));
  expect((await statisticsIn(newPhone)).streak).toBe(0);
});

test("a loss that was taken back does not return, here or there", async () => {
  const loss = record(1, { result: "left" });
  let before;
  const after = await backupOf(async (store) => {
    store.storeRecord(loss);
    before = await store.exportAll();
    store.withdrawRecord({ ...loss, at: 2 });
    await settle();
    expect(await store.importAll(before)).toEqual(NOTHING);
    expect(await store.loadRecords()).toEqual([]);
  });
  const other = await createDevice().open();
  for (const file of [before, after, before]) await other.importAll(file);
  expect(await other.loadRecords()).toEqual([]);
});

test("the first import brings the settings, and a second undoes no choice made here", async () => {
  const theirs = {
    quick: true,
    marks: false,
    lessonsSeen: ["a"],
    stagesWon: ["x:1"],
    levels: { a: "hard", b: "hard" },
  };
  const file = await backupOf((other) => other.changeSettings(theirs));
  const store = await createDevice().open();
  store.changeSettings({ lessonsSeen: ["b"], stagesWon: ["x:2"], levels: { a: "easy" } });
  expect(await store.importAll(file)).toEqual({ ...NOTHING, settings: 5 });
  store.changeSettings({ quick: false });
  expect(await store.importAll(file)).toEqual(NOTHING);
  expect(store.loadSettings()).toMatchObject({
    quick: false,
    marks: false,
    lessonsSeen: ["b", "a"],
    stagesWon: ["x:2", "x:1"],
    levels: { a: "easy", b: "hard" },
  });
});

/** What a player can do at a table, much as the page would store it. */
const ACTS = {
  play(store, save, now, count) {
    const next = playOn(save, count * 7, now, count % 2);
    const result = next.moves.length > save.moves.length && currentTry(next)?.result;
    store.storeSave(next);
    if (result) store.storeRecord(recordOf({ ...next, elapsed: now % 7 }, result, now));
  },
  restart(store, save, now) {
    if (isUnfinished(save)) store.storeRecord(recordOf(save, "left", now));
    store.storeSave({ ...replace(save, save.setup, now), updated: now });
  },
  leave(store, save, now) {
    if (isUnfinished(save)) store.storeRecord(recordOf(save, "left", now));
    store.storeSave(leave(save, now));
  },
  takeBack(store, save, now) {
    const back = isLeft(save) ? rejoin(save) : save.previous;
    if (!back || !isUnfinished(back)) return;
    store.withdrawRecord(recordOf(back, "left", now));
    store.storeSave({ ...back, updated: now });
  },
  win: (store, _, now, count) => store.storeRecord(record(now, { deal: count, elapsed: now % 11 })),
  lose: (store, _, now, count) => store.storeRecord(record(now, { deal: count + 2, result: "left" })),
};

async function expectHarmlessImport(store, file) {
  const [saves, records, statistics] = [
    store.listSaves(),
    await store.loadRecords(),
    await statisticsIn(store),
  ];
  const { data: own } = JSON.parse(await (await store.exportAll()).text());
  const { data: theirs } = JSON.parse(await file.text());
  await store.importAll(file);

  for (const save of saves) {
    const after = store.loadSave(save.setup);
    expect(after.tries.map(({ id }) => id)).toEqual(expect.arrayContaining(save.tries.map(({ id }) => id)));
    if (!isUnfinished(save) || currentTry(after).result === "won") continue;
    expect([after.tryId, isUnfinished(after)]).toEqual([save.tryId, true]);
    expect(cardMovesOf(after).slice(0, save.moves.length)).toEqual(save.moves);
  }
  for (const { setup } of theirs.saves)
    expect(store.loadSave(setupOf(setup.game, setup.deal))).not.toBeNull();

  const merged = new Map((await store.loadRecords()).map((one) => [one.id, one]));
  for (const { id, result } of [...records, ...theirs.records])
    if (result === "won") expect(merged.get(id).result).toBe("won");
  for (const { id, at, withdrawn } of own.records)
    if (withdrawn && merged.has(id)) expect(merged.get(id).at).toBeGreaterThan(at);

  const after = await statisticsIn(store);
  for (const name of ["streak", "bestStreak", "dayStreak"])
    expect(after[name]).toBeGreaterThanOrEqual(statistics[name]);
  expect(after.bestTime ?? Infinity).toBeLessThanOrEqual(statistics.bestTime ?? Infinity);

  const settled = store.listSaves();
  expect(await store.importAll(file)).toMatchObject({ games: 0, records: 0, settings: 0 });
  expect(settled.map(({ setup }) => store.loadSave(setup))).toEqual(settled);
}

test("on two devices, importing in any order and any number of times loses no game, win or streak", async () => {
  const step = fc.record({
    side: fc.nat(1),
    act: fc.constantFrom(...Object.keys(ACTS), "play", "play", "export", "import", "import", "import"),
    deal: fc.constantFrom(3, 4),
    count: fc.integer({ min: 1, max: 5 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
    const devices = [createDevice(), createDevice()];
    const stores = [await devices[0].open(), await devices[1].open()];
    const files = [];
    const at = async (side, work) => {
      devices[side].use();
      await work(stores[side]);
      await settle();
    };
    for (const [index, { side, act, deal, count }] of steps.entries()) {
      const setup = setupOf("rimpiattino", deal);
      if (act in ACTS)
        await at(side, (store) =>
          ACTS[act](store, store.loadSave(setup) ?? begin(setup), 100 + index, count),
        );
      else await at(1 - side, async (store) => files.unshift(await store.exportAll()));
      if (act === "import")
        await at(side, (store) => expectHarmlessImport(store, files[(count >> 1) % files.length]));
    }
    expect(stores.flatMap(({ faults }) => faults)).toEqual([]);
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 15), endOnFailure: true });
});
