import { expect, test } from "vitest";
import { createDevice, fixture, useDevices } from "../../../tests/device.ts";
import { encodeSave } from "../../engine/storage/save.ts";
import { saveKey } from "./saves.ts";

useDevices();

// Both fixtures hold the same data.
const browser = JSON.parse(fixture("v2/browser.json"));
const backup = JSON.parse(fixture("v2/backup.json")).data;
const byId = (a, b) => a.id.localeCompare(b.id);

async function expectWhole(store) {
  expect(store.listSaves().map(({ setup }) => encodeSave(store.loadSave(setup)))).toMatchObject(backup.saves);
  expect(store.loadSettings()).toMatchObject(backup.settings);
  const standing = backup.records.filter(({ withdrawn }) => !withdrawn);
  expect((await store.loadRecords()).sort(byId)).toMatchObject(standing.sort(byId));
  expect(JSON.parse(await (await store.exportAll()).text()).data.setAside).toEqual(backup.setAside);
  expect(store.faults).toEqual([]);
}

test("a browser's storage of format 2 opens whole, with what still waited in its journal", async () => {
  const store = await (await createDevice().restore(2, browser)).open();
  await expectWhole(store);
  expect(saveKey(store.loadLastPlayed().setup)).toBe(saveKey(store.listSaves()[0].setup));
});

test("a backup of format 2 opens whole", async () => {
  const store = await createDevice().open();
  await store.importAll(new Blob([fixture("v2/backup.json")]));
  await expectWhole(store);
});
