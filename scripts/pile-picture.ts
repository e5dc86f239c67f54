import type { Browser, Page } from "@playwright/test";
import { PHONE, saveSideBySide } from "./side-by-side.ts";

/** Three phones: the ways are chosen, a card is in hand, and the fourth king comes out. */
export async function takePile(browser: Browser, address: string, path: string): Promise<void> {
  const page = await browser.newPage(PHONE);
  const screens: string[] = [];
  async function capture(): Promise<void> {
    await page.waitForTimeout(800);
    screens.push((await page.screenshot()).toString("base64"));
  }

  await page.goto(`${address}?game=rimpiattino&deal=29`);
  await page.getByRole("button", { name: "Rule" }).click();
  for (const name of ["Reserve as a pile", "Suits set first"])
    await page.getByRole("checkbox", { name }).check();
  await capture();
  await page.getByRole("button", { name: "Done", exact: true }).click();
  await playUntil(page, /^Second king: king/);
  await playUntil(page, /^In hand: knight/);
  await capture();
  await playUntil(page, /^Third king: king/);
  await playUntil(page, /^In hand: king/);
  await capture();
  await page.close();
  await saveSideBySide(browser, screens, path);
}

async function playUntil(page: Page, name: RegExp): Promise<void> {
  while ((await page.getByRole("button", { name }).count()) === 0)
    await page.locator(".spot.target, .spot.lit").click();
}
