import type { Browser } from "@playwright/test";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  locale: "en-GB",
  reducedMotion: "reduce",
  hasTouch: true,
} as const;

/** Saves three screens of that phone, each a PNG in base64, as one picture. */
export async function saveSideBySide(
  browser: Browser,
  screens: readonly string[],
  path: string,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1144, height: 672 } });
  const images = screens.map((png) => `<img style="border-radius:16px" src="data:image/png;base64,${png}">`);
  await page.setContent(
    `<body style="display:flex;gap:16px;margin:16px;background:#fbf6e9">${images.join("")}`,
  );
  await page.screenshot({ path, quality: 82 });
  await page.close();
}
