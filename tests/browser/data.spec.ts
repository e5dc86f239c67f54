import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { launchOptions } from "../../scripts/chromium.js";
import { recordsOf } from "../../src/engine/history.ts";
import { record } from "../records.ts";
import { expect, Player, test } from "./player.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}.json`, import.meta.url), "utf8");
const backupOf = (records) =>
  JSON.stringify({
    app: "rimpiattino",
    version: 4,
    data: { device: "other", items: {}, history: records },
  });

const openData = (player) => player.menu("Impostazioni", "I tuoi dati");

async function importText(player, text, answer) {
  await player.page
    .getByLabel("Importa da un file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(player.alert).toContainText(answer);
}

async function exported(player) {
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.click("Esporta in un file"),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8")).data;
}

test("ten moves and a setting survive a kill of the browser one second later", async ({ baseURL }, info) => {
  async function launch() {
    const options = { ...launchOptions(), baseURL, locale: "it", serviceWorkers: "block" };
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    return { context, player: new Player(context.pages()[0]) };
  }
  const first = await launch();
  await first.player.open("?game=rimpiattino&deal=3");
  await first.player.toggle("Quattro colori");
  const session = await first.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await first.player.playByClicks("BCDS", 10);
  await first.player.page.waitForTimeout(1000);
  // All of this browser's processes, since one that is spared writes out what it holds.
  const closed = first.context.waitForEvent("close");
  for (const { id } of processInfo.reverse()) process.kill(id, "SIGKILL");
  await closed;

  const { context, player } = await launch();
  await player.open();
  await expect(player.button(/coperta/)).toHaveCount(26);
  expect((await player.stored())["setting:fourColours"]).toBe(true);
  await context.close();
});

test("format 1 opens whole, and what a tab of that release leaves behind arrives at the next start", async ({
  player,
  page,
  context,
}) => {
  const stored = JSON.parse(fixture("browser"));
  const old = new Player(await context.newPage());
  await old.goBackstage();
  await old.page.evaluate(async ({ local, buckets }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("rimpiattino", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("records");
      for (const [key, bucket] of buckets) store.put(bucket, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.onversionchange = () => opening.result.close();
  }, stored);
  await player.open();
  await expect(page).toHaveURL(/lacune\/\?deal=3&fill=left&redeals=2$/);
  await player.expectScreenToEqualState();
  await expect(player.place(1, 1)).toHaveAccessibleName(/: vuoto/);

  await old.page.evaluate(({ local, buckets }) => {
    const wrap = (data) => JSON.stringify({ app: "rimpiattino", version: 1, data });
    const key = `rimpiattino:${JSON.parse(local["rimpiattino:last"]).data}`;
    const { data: save } = JSON.parse(local[key]);
    const now = Math.max(Date.now(), save.played + 1);
    localStorage[key] = wrap({
      ...save,
      moves: [...save.moves, ...save.undone],
      undone: [],
      updated: now,
      played: now,
    });
    localStorage[`rimpiattino:journal:later:lost:${now}:false`] = wrap({
      record: { ...buckets[0][1][0], id: "later" },
      withdrawn: false,
    });
  }, stored);
  await player.reload();
  await expect(player.place(1, 1)).toHaveAccessibleName(/: due di quadri/);
  await openData(player);
  const { items, history } = await exported(player);
  expect([items["setting:fourColours"], recordsOf(history).length]).toEqual([true, 4]);
  await expect(player.alert).toHaveCount(0);
});

test("an import says what it did, a bad file changes nothing, and an export from memory says so", async ({
  player,
  page,
}) => {
  await player.open("?game=rimpiattino&deal=999");
  await openData(player);
  await importText(player, fixture("backup"), /^Fatto\. Dal file: 5 partite, 3 risultati, \d impostazioni\./);
  const whole = await exported(player);
  await importText(player, fixture("backup").slice(0, -40), "è danneggiato");
  await importText(player, fixture("backup"), "Non c’era niente da aggiungere");
  await importText(player, '{"a":1}', "non è un file di Rimpiattino");
  await importText(player, fixture("backup").replace('"version":1', '"version":5'), "versione più recente");
  expect(await exported(player)).toEqual(whole);

  await page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("Connection lost", "UnknownError");
    };
  });
  expect(await exported(player)).toEqual(whole);
  await expect(player.dialog.getByText("solo ciò che questa pagina ha in memoria")).toBeVisible();
});

test("50,000 games are counted, and clearing them asks first", async ({ player }) => {
  const records = Array.from({ length: 50_000 }, (_, n) => record(n, { result: n % 4 ? "lost" : "won" }));
  await player.open();
  await openData(player);
  await importText(player, backupOf(records), "50.000 risultati");
  await player.close();
  await player.menu("Statistiche");
  await expect(player.dialog).toContainText("12.500 su 50.000");
  await player.click("Azzera le statistiche");
  await player.click("No, tienile");
  await expect(player.dialog).toContainText("Giocate50.000");
  await player.click("Azzera le statistiche");
  await player.click("Sì, azzera");
  await expect(player.dialog).not.toContainText("50.000");
});
