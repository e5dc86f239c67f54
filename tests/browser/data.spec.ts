import { readFileSync } from "node:fs";
import { record } from "../records.ts";
import { expect, Player, test } from "./player.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}.json`, import.meta.url), "utf8");
const backup = JSON.parse(fixture("backup"));

async function importText(player, text, answer) {
  await player.menu("I tuoi dati");
  await player.page
    .getByLabel("Importa da un file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(player.alert).toContainText(answer);
  await player.close();
}

async function exported(player) {
  await player.menu("I tuoi dati");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.click("Esporta in un file"),
  ]);
  await player.close();
  return JSON.parse(readFileSync(await download.path(), "utf8")).data;
}

async function expectWholeBackup(player) {
  const { settings, saves, records } = await exported(player);
  expect(settings).toMatchObject(backup.data.settings);
  expect(records.toSorted((a, b) => a.at - b.at)).toMatchObject(
    backup.data.records.toSorted((a, b) => a.at - b.at),
  );
  for (const { setup, moves, undone, tries, helped, previous } of backup.data.saves) {
    expect(saves).toContainEqual(expect.objectContaining({ setup, moves, undone, tries, helped, previous }));
  }
}

test("a browser's storage of format 1 opens whole", async ({ player, page }) => {
  await player.goBackstage();
  await page.evaluate(
    async ({ local, buckets }) => {
      for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
      const opening = indexedDB.open("rimpiattino", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("records");
        for (const [key, bucket] of buckets) store.put(bucket, key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    JSON.parse(fixture("browser")),
  );
  await player.open();
  await expect(page).toHaveURL(/game=lacune&deal=3&fill=left&redeals=2$/);
  await player.expectScreenToEqualState();
  await expectWholeBackup(player);
  await expect(player.alert).toHaveCount(0);
});

test("importing twice doubles nothing, and a bad file changes nothing", async ({ player }) => {
  await player.open("?game=rimpiattino&deal=999");
  await importText(player, fixture("backup"), "Fatto");
  await importText(player, fixture("backup"), "Fatto");
  await importText(player, fixture("backup").slice(0, -40), "è danneggiato");
  await importText(player, '{"a":1}', "non è un file di Rimpiattino");
  await importText(player, JSON.stringify({ ...backup, version: 2 }), "versione più recente");
  await expectWholeBackup(player);
});

test("an import brings the game that was played further, and keeps this device's own settings", async ({
  player,
  browser,
  baseURL,
}) => {
  const other = new Player(await (await browser.newContext({ baseURL, locale: "it" })).newPage());
  for (const [device, moves] of [
    [player, 1],
    [other, 4],
  ]) {
    await device.open("?game=rimpiattino&deal=3");
    await device.playByClicks("BCDS", moves);
  }
  await player.reload();
  await player.toggle("Mostra il tempo");
  await importText(player, JSON.stringify({ ...backup, data: await exported(other) }), "Fatto");
  await expect(player.button(/coperta/)).toHaveCount(32);
  await expect(player.page.getByRole("timer")).toHaveCount(0);
  await other.page.context().close();
});

test("50,000 games are counted, and clearing them asks first", async ({ player }) => {
  const records = Array.from({ length: 50_000 }, (_, n) => record(n, { result: n % 4 ? "lost" : "won" }));
  await player.open();
  await importText(player, JSON.stringify({ ...backup, data: { ...backup.data, records } }), "50.000");
  await player.menu("Statistiche");
  await expect(player.dialog).toContainText(
    "12.500 su 50.000, cioè 25,0%. Per puro caso se ne vince il 25,1%",
  );
  await player.click("Azzera le statistiche");
  await player.click("No, tienile");
  await expect(player.dialog).toContainText("Giocate50.000");
  await player.click("Azzera le statistiche");
  await player.click("Sì, azzera");
  await expect(player.dialog).toContainText("Giocate0");
});
