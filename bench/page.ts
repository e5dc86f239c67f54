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
const TAPS = 150;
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
  await page.waitForTimeout(1500);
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

/** Milliseconds from `begin` until an element is in the page: the median of several runs. */
async function timeUntil(page: Page, selector: string, begin: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 9; run++) {
    await begin();
    await page.locator(selector).first().waitFor();
    times.push(await page.evaluate<number>(`seen["${selector}"] - clicked`));
  }
  return Math.round(percentile(times, 0.5));
}

const WATCH_PAGE = `
  window.seen = {};
  window.clicked = 0;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() => {
    for (const selector of [".spot", ".figures"]) if (document.querySelector(selector)) seen[selector] ??= performance.now();
  }).observe(document, { childList: true, subtree: true });`;

async function measureOpening(address: string, count: number): Promise<number> {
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
  const table = await timeUntil(page, ".spot", () => page.reload());
  const statistics = await timeUntil(page, ".figures", async () => {
    await page.reload();
    await press(page, "Menu");
    await press(page, "Statistics");
  });
  console.log(`With ${count} records: the table opens in ${table} ms, the statistics in ${statistics} ms`);
  await page.close();
  return table;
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
    const empty = await measureOpening(address, 0);
    console.log(`Ratio for the table: ${((await measureOpening(address, RECORDS)) / empty).toFixed(2)}`);
  });
} finally {
  await browser.close();
}
