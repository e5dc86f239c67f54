import type { Browser, Page } from "@playwright/test";

export function newPhone(browser: Browser): Promise<Page> {
  return browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: "en",
    serviceWorkers: "block",
  });
}
