import { expect, test } from "vitest";
import { createDevice, fixture, settle, useDevices } from "../../../tests/device.ts";

useDevices();

test("opens what format 1 left in the browser", async () => {
  const device = await createDevice().restore(1, JSON.parse(fixture("v1/browser.json")));
  const store = await device.open();
  await settle();
  const again = await device.open();
  expect(again.listSaves()).toEqual(store.listSaves());
  expect(again.listSaves().map(({ setup }) => again.loadSave(setup)?.setup)).toHaveLength(6);
  expect(again.loadLastPlayed().setup.game.id).toBe("lacune");
  expect(again.loadSettings()).toMatchObject({ fourColours: true, grade: "hard", verdict: true });
  expect(await again.loadRecords()).toHaveLength(3);
  const file = await again.exportAll();
  expect([...store.faults, ...again.faults]).toEqual([]);
  expect(await (await createDevice().open()).importAll(file)).toMatchObject({ records: 3 });
});
