import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { withGame } from "../scripts/serve.ts";
import { measureOpening } from "./page/opening.ts";
import { measureTaps } from "./page/taps.ts";

const browser = await chromium.launch(launchOptions());
try {
  await withGame(async (address) => {
    await measureTaps(browser, address);
    await measureOpening(browser, address);
  });
} finally {
  await browser.close();
}
