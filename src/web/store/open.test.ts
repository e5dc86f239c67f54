import { expect, test, vi } from "vitest";
import { createDevice, exported, setAsideIn } from "../../../tests/device.ts";
import { record } from "../../../tests/records.ts";
import { played, playOn, setupOf } from "../../../tests/saves.ts";
import { localDay } from "../../engine/daily.ts";
import { recordsOf } from "../../engine/history.ts";
import { begin, replace, toSave } from "../../engine/session.ts";
import { saveKey } from "../../engine/storage/save.ts";
import { GAMES } from "../../games/index.ts";
import { FORMAT_VERSION } from "../../engine/storage/format.ts";

const save = played("rimpiattino", 3, 4);
const movesIn = (store) => store.loadSave(save.setup)?.moves.length;
const ids = (store) => recordsOf(store.loadHistory()).map(({ id }) => id);
/** All in one bucket of the history, so that their writes meet. */
const result = (n) => [record(n, { deal: 256 * n })];

function refuse(target, method, name, message = "Refused") {
  return vi.spyOn(target, method).mockImplementation(() => {
    throw new DOMException(message, name);
  });
}

async function deviceWithGame() {
  const device = createDevice();
  const store = await device.open();
  store.storeSave(save);
  store.markLastPlayed(save.setup);
  store.changeSettings({ quick: true });
  store.addToHistory(result(1));
  await device.settle();
  return { device, store, database: await device.connect() };
}

test("what is stored comes back from the database alone", async () => {
  const { device, store } = await deviceWithGame();
  const next = replace(played("lacune", 1, 6), setupOf("buchi", 2), 2000);
  store.storeSave({ ...next, storedSeq: 2000 });
  await device.settle();
  expect(Object.keys(device.local)).toEqual([]);
  const again = await device.open();
  expect(again.loadLastPlayed()).toEqual(toSave(save));
  expect(again.listSaves()).toMatchObject([{ previous: next.previous }, toSave(save)]);
  expect(again.listSaves("buchi")).toHaveLength(1);
  expect(again.loadSettings()).toMatchObject({ quick: true, marks: true });
  expect([ids(again), again.faults]).toEqual([["try-1"], []]);
});

test("tabs that close before the database answers lose nothing", async () => {
  const { device, store } = await deviceWithGame();
  const other = await device.open();
  const closing = refuse(IDBDatabase.prototype, "transaction", "AbortError");
  store.storeSave(playOn(save, 2, 2000));
  store.addToHistory(result(2));
  other.addToHistory(result(3));
  await device.settle();
  closing.mockRestore();
  const again = await device.open();
  expect([movesIn(again), ids(again).sort()]).toEqual([6, ["try-1", "try-2", "try-3"]]);
});

test("a journal that reached the disk late undoes nothing that came after it", async () => {
  const { device, store } = await deviceWithGame();
  store.storeSave(playOn(save, 1, 2000));
  store.clearStatistics();
  const onDisk = { ...device.local };
  store.storeSave(playOn(save, 2, 1500));
  store.addToHistory(result(2));
  await device.settle();
  Object.assign(device.local, onDisk);
  const again = await device.open();
  expect([movesIn(again), ids(again), Object.keys(device.local)]).toEqual([6, ["try-2"], []]);
});

test("two tabs follow each other, and keep each other's settings and results", async () => {
  const { device, store } = await deviceWithGame();
  const other = await device.open();
  const listener = vi.fn();
  store.onOutsideChange(listener);
  other.storeSave(playOn(save, 1, 2000));
  other.changeSettings({ marks: false });
  other.addToHistory(result(2));
  store.changeSettings({ clockShown: "never" });
  store.addToHistory(result(3));
  expect(listener).not.toHaveBeenCalled();
  await device.tellTabs();
  expect(listener).toHaveBeenCalled();
  for (const tab of [store, other]) {
    expect(tab.loadSettings()).toMatchObject({ quick: true, marks: false, clockShown: "never" });
    expect([movesIn(tab), ids(tab).sort()]).toEqual([5, ["try-1", "try-2", "try-3"]]);
  }
  other.clearStatistics();
  await device.tellTabs();
  expect(ids(store)).toEqual([]);
});

test("a database that does not answer holds nothing up, and is not overwritten when it does", async () => {
  const { device, store, database } = await deviceWithGame();
  store.storeSave(playOn(save, 1, 2000));
  await device.settle();
  const hog = database.transaction("data", "readwrite");
  let isFrozen = true;
  void (async () => {
    while (isFrozen) await hog.store.count();
  })();
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const opening = device.open();
  await vi.runOnlyPendingTimersAsync();
  const late = await opening;
  late.storeSave({ ...begin(save.setup), storedSeq: 3000 });
  late.addToHistory(result(2));
  expect(movesIn(late)).toBe(0);
  isFrozen = false;
  await device.settle();
  for (const tab of [late, await device.open()])
    expect([movesIn(tab), ids(tab).sort()]).toEqual([5, ["try-1", "try-2"]]);
});

test.each(["SecurityError", "UnknownError", "InvalidStateError"])(
  "with all storage blocked by a %s it says so once, plays on, and exports from memory",
  async (name) => {
    const device = createDevice();
    const blocked = refuse(indexedDB, "open", name);
    device.isLocalFull = true;
    const store = await device.open();
    store.storeSave(save);
    store.addToHistory(result(1));
    const { file, isWhole } = await store.exportAll();
    expect([store.isAllStored(), store.faults, isWhole]).toEqual([false, ["storage"], false]);
    blocked.mockRestore();
    const elsewhere = await createDevice().open();
    await elsewhere.importAll(file);
    expect([movesIn(elsewhere), ids(elsewhere)]).toEqual([4, ["try-1"]]);
  },
);

test("with storage full it plays on, exports everything, and catches up when there is room", async () => {
  const { device, store } = await deviceWithGame();
  const full = refuse(IDBObjectStore.prototype, "put", "QuotaExceededError");
  device.isLocalFull = true;
  store.storeSave(playOn(save, 1, 2000));
  store.addToHistory(result(2));
  expect((await exported(store)).history).toHaveLength(2);
  expect([movesIn(store), store.isAllStored(), store.faults]).toEqual([5, false, ["storage"]]);
  await device.settle();
  full.mockRestore();
  store.changeSettings({ marks: false });
  await device.settle();
  expect(store.isAllStored()).toBe(true);
  expect(movesIn(await device.open())).toBe(5);
});

test("a lost connection is opened again", async () => {
  const connections = vi.spyOn(IDBDatabase.prototype, "transaction");
  const { store } = await deviceWithGame();
  connections.mock.contexts.at(-1).close();
  expect([(await store.exportAll()).isWhole, store.faults]).toEqual([true, []]);
});

test("a connection that is lost for good is told as that, and a reload loses nothing", async () => {
  const { device, store } = await deviceWithGame();
  const safari = "Connection to Indexed Database server lost. Refresh the page to try again";
  const lost = refuse(IDBDatabase.prototype, "transaction", "UnknownError", safari);
  store.storeSave(playOn(save, 1, 2000));
  await device.settle();
  expect([store.faults, store.isAllStored()]).toEqual([["disconnected"], true]);
  lost.mockRestore();
  expect(movesIn(await device.open())).toBe(5);
});

test.each([
  ["cut short", (entry) => entry.slice(0, -9)],
  ["with an illegal move", (entry) => entry.replace(/"place":\d+/, '"place":77')],
  ["no text", () => ({ some: "object" })],
])("a save that is %s is set aside, and the rest opens", async (_, damage) => {
  const { device, database } = await deviceWithGame();
  const damaged = damage(await database.get("data", saveKey(save.setup)));
  await database.put("data", damaged, saveKey(save.setup));
  await database.put("data", '1:"perhaps"', "setting:marks");
  await database.put("data", `${await database.get("data", "history:0")}{torn\n`, "history:0");
  const store = await device.open();
  expect(store.loadLastPlayed()).toBeNull();
  expect(store.loadSettings()).toMatchObject({ quick: true, marks: true });
  expect([ids(store), store.faults]).toEqual([["try-1"], ["damaged"]]);
  await device.settle();
  const again = await device.open();
  const text = damaged.replace?.(/^\d+:/, "") ?? JSON.stringify(damaged);
  expect((await setAsideIn(again)).sort()).toEqual(['"perhaps"', text, "{torn"]);
  expect(again.faults).toEqual([]);
});

test("games and values of a later release are left alone, and travel in backups", async () => {
  const { device, store, database } = await deviceWithGame();
  const lacune = played("lacune", 1, 6);
  store.storeSave(played("buchi", 1, 6));
  store.storeSave({
    ...lacune,
    setup: { ...lacune.setup, options: { ...lacune.setup.options, fill: "up" } },
  });
  store.storeSave({ ...lacune, setup: { ...lacune.setup, level: "fiendish" } });
  store.changeSettings({ language: "nap", redeals: 9, jokers: true });
  store.addToHistory([record(2, { level: "fiendish" }), { kind: "toasted" }]);
  await device.settle();
  const [before, backup] = [await database.getAll("data"), await exported(store)];

  const older = GAMES.filter(({ id }) => id !== "buchi");
  const tab = await device.open(Date.now, older);
  expect([tab.listSaves().length, tab.loadSettings().language, ids(tab)]).toEqual([1, null, ["try-1"]]);
  const { file } = await tab.exportAll();
  await device.settle();
  expect(await database.getAll("data")).toEqual(expect.arrayContaining(before));

  const other = await createDevice().open(Date.now, older);
  await other.importAll(file);
  const passedOn = await exported(other);
  expect(passedOn.items).toMatchObject(backup.items);
  expect(passedOn.history.map(({ kind }) => kind).sort()).toEqual(["ended", "ended", "imported", "toasted"]);
  expect([tab.faults, other.faults]).toEqual([[], []]);
});

test("a newer release may take the database, which is then left alone", async () => {
  const { device, store, database } = await deviceWithGame();
  database.close();
  const newer = await device.connect(FORMAT_VERSION + 1);
  const before = await newer.getAll("data");
  store.storeSave(playOn(save, 1, 2000));
  store.clearStatistics();
  await device.settle();
  expect([movesIn(store), store.faults]).toEqual([5, ["newer"]]);
  expect(await newer.getAll("data")).toEqual(before);
});

test("untouched tables make room, but not today's, a stage, the last one or a game in progress", async () => {
  const { device, store } = await deviceWithGame();
  const lay = (deal, labels) =>
    store.storeSave({ ...begin({ ...setupOf("buchi", deal), ...labels }), storedSeq: deal });
  lay(1, { day: localDay(Date.now()) });
  lay(2, { stage: 1 });
  lay(3);
  store.markLastPlayed(setupOf("buchi", 3));
  lay(4, { day: "2026-01-01" });
  for (let deal = 2001; deal <= 2012; deal++) lay(deal);
  const kept = (await device.open()).listSaves().map(({ storedSeq }) => storedSeq);
  expect(kept).toEqual([2012, 2011, 2010, 2009, 2008, 2007, 2006, 2005, 2004, 2003, 1000, 3, 2, 1]);
});
