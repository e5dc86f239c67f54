import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  // Guards against hangs only: speed is measured by the benchmark.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.GAME_URL,
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    locale: "it-IT",
    viewport: { width: 360, height: 640 },
    serviceWorkers: "block",
  },
  webServer: {
    command: "node dist/node/cli/main.js play --port 0 --no-open",
    // Playwright hands the named group to the tests as the variable GAME_URL.
    wait: { stdout: /(?<game_url>http:\S+)/ },
  },
});
