import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { withGame } from "../scripts/serve.ts";
import { measureOpening } from "./page/opening.ts";
import { newPhone } from "./page/phone.ts";
import { measureTaps } from "./page/taps.ts";
import { LIMITS, total, weigh } from "./page/weight.ts";

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

async function measureWeight(browser: Browser, address: string): Promise<void> {
  const page = await newPhone(browser);
  const { needed, whole } = await weigh(page, `${address}?deal=1&lang=it`);
  console.log(
    `Before a first move of Rimpiattino, gzip: ${kB(total(needed))} (at most ${kB(LIMITS.needed)})`,
  );
  console.log(`With the font and the drawings: ${kB(total(whole))} (at most ${kB(LIMITS.whole)})`);
  await page.close();
}

const browser = await chromium.launch(launchOptions());
try {
  await withGame(async (address) => {
    await measureWeight(browser, address);
    await measureTaps(browser, address);
    await measureOpening(browser, address);
  });
} finally {
  await browser.close();
}
