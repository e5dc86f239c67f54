// Plays a game of Rimpiattino and one of Buchi in Firefox and in WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findOnPath } from "./chromium.js";
import { withGame } from "./serve.ts";

interface Browser {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  close(): Promise<unknown>;
}

function program(...names: string[]): string {
  const path = findOnPath(...names);
  if (path) return path;
  throw new Error(
    `${names[0]} is not on PATH. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth`,
  );
}

async function firefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox"),
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function until(what: string, check: () => Promise<unknown>): Promise<void> {
  for (let waited = 0; !(await check().catch(() => false)); waited += 100) {
    if (waited > 60_000) throw new Error(`Waited in vain for ${what}.`);
    await sleep(100);
  }
}

async function webkit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn(program("xvfb-run"), ["-a", program("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  driver.unref();
  process.on("exit", () => process.kill(-driver.pid!));

  async function send(method: string, path: string, body?: object): Promise<Record<string, string>> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }

  await until("WebKit's driver", () => send("GET", "/status"));
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const [id] = Object.values(
        await send("POST", `${session}/element`, { using: "css selector", value: selector }),
      );
      await send("POST", `${session}/element/${id}/click`, {});
    },
    close: () => send("DELETE", session),
  };
}

async function playIn(browser: Browser, address: string): Promise<void> {
  const has = (selector: string): Promise<unknown> =>
    browser.evaluate(`!!document.querySelector(${JSON.stringify(selector)})`);
  const shows = (text: string): Promise<void> =>
    until(`"${text}"`, () => browser.evaluate(`document.body.textContent.includes("${text}")`));
  async function click(selector: string): Promise<void> {
    await until(selector, () => has(selector));
    await browser.click(selector);
  }

  const won = `${address}?game=rimpiattino&deal=3&suits=CSBD&lang=en`;
  await browser.goto(won);
  await until("the drawings", () => browser.evaluate(`document.querySelector(".face img").naturalWidth > 0`));
  while (await has(".tray button:not(.spent)")) {
    await click(".tray button:not(.spent)");
    await click(".target");
  }
  while (await has(".down")) await click(".down");
  await browser.goto(won);
  await shows("Game won");
  await click(".header > .icon");
  await click(".entries .lucide-chart-column");
  await shows("Played1Won1");

  // The first link's path changed after it had loaded. This one loads three folders down.
  await browser.goto(`${address}en/play/buchi/?day=2026-01-01`);
  await click(".tools .lucide-wand-sparkles");
  await until("the aces", async () => !(await has(".tray")));
  while (!(await has("[data-won]"))) {
    await click(".tools .hint");
    await click(".hinted.gap");
  }
  await shows("Game won");
}

await withGame(async (address) => {
  for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
    const browser = await launch();
    await playIn(browser, address).finally(() => browser.close());
    console.log(`${name}: Rimpiattino won, reloaded and counted; Buchi won by hints.`);
  }
});
