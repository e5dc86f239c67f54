// What a first visit downloads. The browser tests hold it to these limits.

import type { Page, Response } from "@playwright/test";
import { gzipSync } from "node:zlib";

/** In bytes, each file gzipped. */
export const LIMITS = { needed: 75_000, whole: 220_000 };

const FONT_OR_DRAWINGS = /\.woff2$|\/(neapolitan|fante|cavallo|re)-[^/]+$/;

export interface Weights {
  /** All that is fetched until a card can be played, but for the font and the drawings. */
  readonly needed: Record<string, number>;
  /** With those, and whatever else has come by the time that they show. */
  readonly whole: Record<string, number>;
}

export const total = (files: Record<string, number>): number =>
  Object.values(files).reduce((sum, bytes) => sum + bytes, 0);

/** Plays a first move while every later request is held back, which proves that the move needs none of them. */
export async function weigh(page: Page, address: string): Promise<Weights> {
  const bodies = new Map<string, Promise<Buffer>>();
  page.on("response", (response: Response) => {
    if (response.url().startsWith("http")) bodies.set(new URL(response.url()).pathname, response.body());
  });
  const sizes = async (): Promise<Record<string, number>> =>
    Object.fromEntries(
      await Promise.all([...bodies].map(async ([path, body]) => [path, gzipSync(await body).length])),
    );

  let isDealt = false;
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/^http/, async (route) => {
    if (isDealt || FONT_OR_DRAWINGS.test(route.request().url())) await released;
    await route.continue();
  });

  // What the page puts off by a timer must not slip into the count because the machine is slow.
  await page.clock.pauseAt(Date.now() + 1000);
  await page.goto(address, { waitUntil: "commit" });
  const card = page.locator(".tray button:not(.spent)").first();
  await card.waitFor();
  isDealt = true;
  await card.click();
  await page.locator(".target").first().click();
  await page.locator(".tableau .face").waitFor();
  const needed = await sizes();

  release();
  await page.clock.runFor(2000);
  await page.clock.resume();
  await page.locator(".tableau .face img").waitFor();
  await page.evaluate("document.fonts.ready");
  page.removeAllListeners("response");
  return { needed, whole: await sizes() };
}
