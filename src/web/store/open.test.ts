import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { createDevice, settle, useDevices } from "../../../tests/device.ts";
import { record } from "../../../tests/records.ts";
import { played, playOn, setupOf } from "../../../tests/saves.ts";
import { localDay } from "../../engine/daily.ts";
import { begin, replace, toSave } from "../../engine/session.ts";
import { saveKey } from "./saves.ts";

useDevices();

const save = played("rimpiattino", 3, 4);
const movesIn = (store) => store.loadSave(save.setup)?.moves.length;
const ids = async (store) => (await store.loadRecords()).map(({ id }) => id).sort();
const exported = async (store) => JSON.parse(await (await store.exportAll()).text()).data;

function refuse(target, method, name) {
  return vi.spyOn(target, method).mockImplementation(() => {
    throw new DOMException("Refused", name);
  });
}

async function deviceWithGame() {
  const device = createDevice();
  const store = await device.open();
  store.storeSave(save);
  store.markLastPlayed(save.setup);
  store.changeSettings({ quick: true });
  store.storeRecord(record(1));
  await settle();
  return { device, store };
}

async function putItem(key, value) {
  const connection = await openDB("rimpiattino");
  await connection.put("items", value, key);
  connection.close();
}

test("what is stored comes back from the database alone", async () => {
  const { device, store } = await deviceWithGame();
  const next = replace(played("lacune", 1, 6), setupOf("buchi", 2), 2000);
  store.storeSave({ ...next, updated: 2000 });
  await settle();
  expect(Object.keys(device.local)).toEqual([]);
  const again = await device.open();
  expect(again.loadLastPlayed()).toEqual(toSave(save));
  expect(again.listSaves()).toMatchObject([{ previous: next.previous }, toSave(save)]);
  expect(again.listSaves("buchi")).toHaveLength(1);
  expect(again.loadSettings()).toMatchObject({ quick: true, marks: true });
  expect(await again.loadRecords()).toEqual([record(1)]);
  expect(again.faults).toEqual([]);
});

test("a tab that closes before the database answers loses nothing", async () => {
  const { device, store } = await deviceWithGame();
  const closing = refuse(IDBDatabase.prototype, "transaction", "AbortError");
  store.storeSave(playOn(save, 2, 2000));
  store.storeRecord(record(2));
  await settle();
  closing.mockRestore();
  const again = await device.open();
  expect(movesIn(again)).toBe(6);
  expect(await ids(again)).toEqual(["try-1", "try-2"]);
});

test("a journal that reached the disk late does not undo later moves", async () => {
  const { device, store } = await deviceWithGame();
  store.storeSave(playOn(save, 1, 2000));
  const onDisk = { ...device.local };
  store.storeSave(playOn(save, 2, 1500));
  await settle();
  Object.assign(device.local, onDisk);
  expect(movesIn(await device.open())).toBe(6);
  await settle();
  expect(Object.keys(device.local)).toEqual([]);
});

test("two tabs follow each other, and keep each other's settings and records", async () => {
  const { device, store } = await deviceWithGame();
  const other = await device.open();
  const listener = vi.fn();
  store.onOutsideChange(listener);
  other.storeSave(playOn(save, 1, 2000));
  other.changeSettings({ marks: false });
  other.storeRecord(record(2));
  store.changeSettings({ clock: false });
  store.storeRecord(record(3));
  expect(listener).not.toHaveBeenCalled();
  await device.tellTabs();
  expect(listener).toHaveBeenCalled();
  for (const tab of [store, other]) {
    expect(movesIn(tab)).toBe(5);
    expect(tab.loadSettings()).toMatchObject({ quick: true, marks: false, clock: false });
    expect(await ids(tab)).toEqual(["try-1", "try-2", "try-3"]);
  }
});

test("a database that does not answer holds nothing up, and is not overwritten when it does", async () => {
  const { device, store } = await deviceWithGame();
  store.storeSave(playOn(save, 1, 2000));
  await settle();
  const connection = await openDB("rimpiattino");
  const hog = connection.transaction("items", "readwrite");
  let isFrozen = true;
  void (async () => {
    while (isFrozen) await hog.store.count();
  })();
  const opening = device.open();
  await settle();
  const late = await opening;
  late.storeSave({ ...begin(save.setup), updated: 3000 });
  expect(movesIn(late)).toBe(0);
  isFrozen = false;
  await settle();
  expect(movesIn(late)).toBe(5);
  expect(movesIn(await device.open())).toBe(5);
});

test("with all storage forbidden it says so once, plays on, and can still export", async () => {
  const device = createDevice();
  refuse(device.factory, "open", "SecurityError");
  device.isLocalFull = true;
  const store = await device.open();
  store.storeSave(save);
  store.storeRecord(record(1));
  await settle();
  expect(movesIn(store)).toBe(4);
  expect(await ids(store)).toEqual(["try-1"]);
  expect(store.isAllStored()).toBe(false);
  expect(store.faults).toEqual(["storage"]);
  expect(await exported(store)).toMatchObject({ saves: [{ tryId: save.tryId }], records: [record(1)] });
});

test("with storage full it plays on, exports everything, and catches up when there is room", async () => {
  const { device, store } = await deviceWithGame();
  const full = refuse(IDBObjectStore.prototype, "put", "QuotaExceededError");
  device.isLocalFull = true;
  store.storeSave(playOn(save, 1, 2000));
  store.storeRecord(record(2));
  await settle();
  expect([movesIn(store), store.isAllStored(), store.faults]).toEqual([5, false, ["storage"]]);
  expect((await exported(store)).records).toHaveLength(2);
  full.mockRestore();
  store.changeSettings({ marks: false });
  await settle();
  expect(store.isAllStored()).toBe(true);
  expect(movesIn(await device.open())).toBe(5);
});

test("a lost connection is opened again, and an export that cannot read the records fails", async () => {
  const connections = vi.spyOn(IDBDatabase.prototype, "transaction");
  const { store } = await deviceWithGame();
  connections.mock.contexts[0].close();
  expect((await exported(store)).records).toEqual([record(1)]);
  expect(store.faults).toEqual([]);
  refuse(IDBObjectStore.prototype, "getAll", "UnknownError");
  await expect(store.exportAll()).rejects.toMatchObject({ code: "storage" });
});

test.each([
  ["cut short", (entry) => entry.slice(0, -9)],
  ["with an illegal move", (entry) => entry.replace(/"place":\d+/, '"place":77')],
  ["no text", () => ({ some: "object" })],
])("a save that is %s is set aside, and the rest opens", async (_, damage) => {
  const { device } = await deviceWithGame();
  const damaged = damage(await (await openDB("rimpiattino")).get("items", saveKey(save.setup)));
  await putItem(saveKey(save.setup), damaged);
  await putItem("setting:marks", '1:"perhaps"');
  const store = await device.open();
  expect(store.loadLastPlayed()).toBeNull();
  expect(store.loadSettings()).toMatchObject({ quick: true, marks: true });
  expect(store.faults).toEqual(["damaged"]);
  await settle();
  const again = await device.open();
  const text = damaged.replace?.(/^\d+:/, "") ?? JSON.stringify(damaged);
  expect(Object.values((await exported(again)).setAside).sort()).toEqual(['"perhaps"', text]);
  expect(again.faults).toEqual([]);
});

test("a damaged record is set aside, and its neighbours count", async () => {
  const device = await createDevice().restore(1, { buckets: [[0, [record(1), { id: "torn" }]]] });
  const store = await device.open();
  expect(await ids(store)).toEqual(["try-1"]);
  expect(Object.values((await exported(store)).setAside)).toEqual(['{"id":"torn"}']);
  await settle();
  const again = await device.open();
  await again.loadRecords();
  expect([store.faults, again.faults]).toEqual([["damaged"], []]);
});

test("a newer release may take the database, which is then left alone", async () => {
  const { store } = await deviceWithGame();
  const newer = await openDB("rimpiattino", 3);
  const before = await newer.getAll("items");
  store.storeSave(playOn(save, 1, 2000));
  await store.clearRecords();
  await settle();
  expect([movesIn(store), store.faults]).toEqual([5, ["newer"]]);
  expect(await newer.getAll("items")).toEqual(before);
  expect(await newer.count("records")).toBe(1);
  await expect(store.exportAll()).rejects.toMatchObject({ code: "newer" });
});

test("a loss can be taken back and made again within one millisecond, but a decided try stays", async () => {
  const { store } = await deviceWithGame();
  const loss = record(2, { result: "left" });
  for (const [change, count] of [
    ["storeRecord", 2],
    ["withdrawRecord", 1],
    ["storeRecord", 2],
    ["withdrawRecord", 1],
  ]) {
    store[change](loss);
    expect(await ids(store)).toHaveLength(count);
    await settle();
  }
  store.withdrawRecord(record(1, { result: "left", at: 9 }));
  store.storeRecord(record(2, { result: "lost" }));
  expect((await store.loadRecords()).map(({ result }) => result).sort()).toEqual(["lost", "won"]);
  await store.clearRecords();
  expect(await ids(store)).toEqual([]);
});

test("untouched tables make room, but not today's, a stage, the last one or a game in progress", async () => {
  const { device, store } = await deviceWithGame();
  const lay = (deal, labels) =>
    store.storeSave({ ...begin({ ...setupOf("buchi", deal), ...labels }), updated: deal });
  lay(1, { day: localDay(Date.now()) });
  lay(2, { stage: 1 });
  lay(3);
  store.markLastPlayed(setupOf("buchi", 3));
  lay(4, { day: "2026-01-01" });
  for (let deal = 2001; deal <= 2012; deal++) lay(deal);
  await settle();
  const kept = (await device.open()).listSaves().map(({ updated }) => updated);
  expect(kept).toEqual([2012, 2011, 2010, 2009, 2008, 2007, 2006, 2005, 2004, 2003, 1000, 3, 2, 1]);
});
