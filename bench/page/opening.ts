// How the page bears years of records.

import type { Browser, Page } from "@playwright/test";
import { printBackup } from "../../src/engine/storage/backup.ts";
import { record } from "../../tests/records.ts";
import { percentile } from "../percentile.ts";
import { newPhone } from "./phone.ts";

const FEW = 10;
const RECORDS = 50_000;

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name }).click();

/** Milliseconds from the last click, or else from the start of the page, until an element was there. */
async function timeOf(page: Page, selector: string): Promise<number> {
  await page.locator(selector).first().waitFor();
  return Math.round(await page.evaluate<number>(`seen["${selector}"] - clicked`));
}

const WATCH_PAGE = `
  window.seen = {};
  window.clicked = 0;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() => {
    for (const selector of [".spot", ".figures"]) if (document.querySelector(selector)) seen[selector] ??= performance.now();
  }).observe(document, { childList: true, subtree: true });`;

async function phoneWithRecords(browser: Browser, address: string, count: number): Promise<Page> {
  const page = await newPhone(browser);
  await page.addInitScript(WATCH_PAGE);
  await page.goto(address);
  const records = Array.from({ length: count }, (_, n) => record(n));
  const buffer = Buffer.from(printBackup({ device: "other", items: {}, history: records }));
  await press(page, "Menu");
  await press(page, "Settings");
  await press(page, "Your data");
  await page
    .getByLabel("Import from a file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await page.getByText("Done.").waitFor();
  return page;
}

/** The two phones take turns, so that a slow spell of the machine falls on both. */
export async function measureOpening(browser: Browser, address: string): Promise<void> {
  console.log("At full speed");
  const phones = [];
  for (const count of [FEW, RECORDS]) {
    phones.push({
      count,
      page: await phoneWithRecords(browser, address, count),
      table: [] as number[],
      statistics: [] as number[],
    });
  }
  for (let run = 0; run < 5; run++) {
    for (const { page, table, statistics } of phones) {
      await page.waitForTimeout(1500);
      await page.reload();
      table.push(await timeOf(page, ".spot"));
      await press(page, "Menu");
      await press(page, "Statistics");
      statistics.push(await timeOf(page, ".figures"));
    }
  }
  for (const { count, table, statistics } of phones) {
    console.log(
      `With ${count} records, median: the table opens in ${percentile(table, 0.5)} ms, the statistics in ${percentile(statistics, 0.5)} ms`,
    );
  }
}
