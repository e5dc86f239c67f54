// How the built page feels on a slow phone, and how it bears years of records.

import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { withGame } from "../scripts/serve.ts";
import { FRENCH } from "../src/cards/card.ts";
import { dealLayout } from "../src/cards/deal.ts";
import { start } from "../src/gaps/rules.ts";
import { wrap } from "../src/play/storage/envelope.ts";
import { record } from "../tests/records.ts";

const SLOWDOWN = 4;
const TAPS = 100;
/** Too hard for the page's budget. */
const HARD_DEAL = 90;
const RECORDS = 50_000;

const browser = await chromium.launch(launchOptions());

const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name }).click();

function newPhone(): Promise<Page> {
  const viewport = { width: 360, height: 640 };
  return browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: "en",
    serviceWorkers: "block",
  });
}

/** Event Timing gives the time from a finger's lifting to the next paint, in steps of 8 ms and from 16 ms up. */
const WATCH_TAPS = `
  window.taps = [];
  new PerformanceObserver((list) => taps.push(...list.getEntriesByName("click").map((entry) => entry.duration)))
    .observe({ type: "event", durationThreshold: 16 });`;

/** Most searches end too soon to be caught at work, so this page's solver is always handed a very hard deal. */
async function keepSolverBusy(page: Page): Promise<void> {
  const hard = start(FRENCH, dealLayout("lacune", HARD_DEAL), { fill: "right" });
  await page.addInitScript(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call, ...rest) {
      if (call.path?.[0] === "solve") call.argumentList[0].value = ${JSON.stringify(hard)};
      postMessage.call(this, call, ...rest);
    };
  }`);
}

async function measureTaps(
  name: string,
  link: string,
  prepare?: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await newPhone();
  await prepare?.(page);
  await page.goto(link);
  await page.waitForTimeout(5000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(WATCH_TAPS);
  for (let tap = 0; tap < TAPS; tap++) {
    const { x, y } = await page.evaluate(() => {
      const wanted = [".target", ".movable", ".tray button:not(.spent)", ".tools button:enabled"];
      const box = wanted
        .flatMap((selector) => document.querySelector(selector) ?? [])[0]
        .getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(300);
  }
  const slow = await page.evaluate<number[]>("taps");
  const all = [...slow, ...Array<number>(TAPS - slow.length).fill(16)];
  console.log(
    `Tap to paint, ${name}: median ${percentile(all, 0.5)} ms, 95th percentile ${percentile(all, 0.95)} ms`,
  );
  await page.close();
}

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

async function phoneWithRecords(address: string, count: number): Promise<Page> {
  const page = await newPhone();
  await page.addInitScript(WATCH_PAGE);
  await page.goto(address);
  const records = Array.from({ length: count }, (_, n) => record(n));
  const buffer = Buffer.from(wrap({ settings: {}, saves: [], records, setAside: {} }));
  await press(page, "Menu");
  await press(page, "Your data");
  await page
    .getByLabel("Import from a file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await page.getByText("Done.").waitFor();
  return page;
}

/** The two phones take turns, so that a slow spell of the machine falls on both. */
async function measureOpening(address: string): Promise<void> {
  const phones = [];
  for (const count of [0, RECORDS]) {
    phones.push({
      count,
      page: await phoneWithRecords(address, count),
      table: [] as number[],
      statistics: [] as number[],
    });
  }
  for (let run = 0; run < 9; run++) {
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

try {
  await withGame(async (address) => {
    console.log(`A phone of 360×640, its processor slowed ${SLOWDOWN} times, ${TAPS} taps each`);
    await measureTaps("Rimpiattino", `${address}?game=rimpiattino&deal=3&suits=BCDS`);
    await measureTaps("Buchi", `${address}?game=buchi&deal=7&suits=BCDS`);
    await measureTaps("Lacune", `${address}?game=lacune&deal=3&suits=CDHS`);
    await measureTaps(
      "Lacune, the solver always busy",
      `${address}?game=lacune&deal=3&suits=CDHS`,
      keepSolverBusy,
    );
    console.log("At full speed");
    await measureOpening(address);
  });
} finally {
  await browser.close();
}
