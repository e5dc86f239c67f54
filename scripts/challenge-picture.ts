// The README's picture of a challenge. A family of four plays two daily deals, and each opens only the latest link.

import type { Browser, Page } from "@playwright/test";
import { dailySetup } from "../src/engine/daily.ts";
import { rimpiattino } from "../src/games/rimpiattino/game.ts";
import { solve, start } from "../src/index.ts";
import { PHONE, saveSideBySide } from "./side-by-side.ts";

const [LOST, WON] = [false, true];

/** For each day, who plays in turn and how their tries end. */
const DAYS: Record<string, Record<string, boolean[]>> = {
  "2026-12-21": { Anna: [WON], Nonna: [WON], Ciro: [LOST, WON], Lucia: [LOST, WON] },
  "2026-12-22": { Nonna: [WON], Ciro: [LOST], Anna: [LOST, LOST, WON], Lucia: [LOST, WON] },
};

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();

async function open(page: Page, address: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
  await page.getByRole("status").waitFor();
}

/** Each try has its suits set by a link, so that the game can finish itself. */
async function play(
  page: Page,
  site: string,
  day: string,
  tries: readonly boolean[],
  isReply: boolean,
): Promise<void> {
  const { arrangements } = solve(start("rimpiattino", (await dailySetup(rimpiattino, day, "easy")).layout));
  for (const [index, won] of tries.entries()) {
    const { suits } = arrangements.filter((each) => each.won === won)[index];
    await open(page, `${site}?game=rimpiattino&day=${day}&level=easy&suits=${suits}`);
    // The line opens the ranking at the result, and its code loads after the table.
    if (isReply) await page.locator(".challenge-line").waitFor();
    await press(page, "Finish for me");
    await page
      .getByRole("status")
      .getByText(/^Game (won|lost)/)
      .waitFor();
    // The result is stored after the paint.
    await page.waitForTimeout(300);
  }
}

/** Returns the link. */
async function send(page: Page, name: string, isFirst: boolean): Promise<string> {
  await press(page, isFirst ? "Challenge" : "Reply");
  await page.getByRole("button", { name: "Send" }).waitFor();
  if (await page.getByRole("textbox").isVisible()) await page.getByRole("textbox").fill(name);
  await press(page, "Send");
  await page.waitForFunction("history.state === null");
  return String(await page.evaluate("window.sent.split('\\n').pop()"));
}

/** Three screens of the last to play: the table with the result to beat, the ranking, and "Today". */
export async function takeChallenge(browser: Browser, site: string, path: string): Promise<void> {
  const phones = new Map<string, Page>();
  const screens: string[] = [];
  let link = "";

  async function capture(page: Page): Promise<void> {
    await page.waitForTimeout(1500);
    screens.push((await page.screenshot()).toString("base64"));
  }

  for (const [day, turns] of Object.entries(DAYS))
    for (const [turn, [name, tries]] of Object.entries(turns).entries()) {
      const page = phones.get(name) ?? (await browser.newPage(PHONE));
      const isShown = name === "Lucia" && phones.has(name);
      phones.set(name, page);
      await page.addInitScript("navigator.share = async ({ text }) => void (window.sent = text)");
      await page.clock.setSystemTime(`${day}T${10 + turn}:00`);
      if (link) await open(page, link);
      if (isShown) await capture(page);
      await play(page, site, day, tries, turn > 0);
      if (turn > 0) await page.getByRole("dialog").waitFor();
      if (isShown) await capture(page);
      link = await send(page, name, turn === 0);
      if (!isShown) continue;
      await press(page, "Today");
      await page.locator(".deal").first().waitFor();
      await capture(page);
    }

  await saveSideBySide(browser, screens, path);
  for (const page of phones.values()) await page.close();
}
