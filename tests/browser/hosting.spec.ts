import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { build } from "vite";
import { expect, test as base } from "./player.ts";

const SITE = new URL("../../dist/site", import.meta.url);

/** A plain static host with its own copy of the site, deep in a sub-path. */
const test = base.extend({
  host: async ({ player }, use, info) => {
    const root = info.outputPath("host");
    const folder = `${root}/giochi/carte`;
    cpSync(SITE, folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true }));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const stop = () => server.close().closeAllConnections();
    const open = async (link) => {
      await player.page.goto(`http://127.0.0.1:${port}/giochi/carte/${link}`);
      await player.status.waitFor();
    };
    const { port } = server.address();
    await use({ folder, open, stop });
    stop();
  },
});

test("the drawings arrive, Lacune's only where they can be read", async ({ player, page }) => {
  const drawn = () =>
    page
      .locator(".card .face img")
      .evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length);
  await player.open("?game=buchi&deal=1");
  await expect.poll(drawn).toBe(40);
  await player.open("?game=lacune&deal=1");
  expect(await drawn()).toBe(0);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(drawn).toBe(52);
});

test.describe("the policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("lets no inline script run", async ({ player, page }) => {
    await player.open();
    const ran = await page.evaluate(() => {
      document.body.appendChild(document.createElement("script")).text = "window.ran = true";
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });
});

test("the icons and the preview picture are there", async ({ page, host }) => {
  await host.open("");
  const sizes = await page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const sources = [
      ...manifest.icons.map(({ src }) => src),
      document.querySelector('[property="og:image"]').content.split("/").pop(),
    ];
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    return images.map((image) => image.naturalWidth);
  });
  expect(sizes).toEqual([192, 512, 512, 1200]);
});

test("the site carries the licences of its scripts, its typeface and its service worker", () => {
  const licences = readFileSync(new URL(`${SITE}/licences.md`), "utf8");
  for (const text of ["## preact", "SIL OPEN FONT LICENSE", "## workbox-core"])
    expect(licences).toContain(text);
});

test.describe("once visited", () => {
  test.use({ serviceWorkers: "allow" });
  const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  test("every game and the solver work with the host gone", async ({ player, page, host }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await host.open("");
    await isControlled(page);
    host.stop();
    for (const game of ["lacune", "buchi"]) {
      await host.open(`?game=${game}&day=2026-01-01`);
      await player.followHint();
      await expect(page.locator(".face img").first()).toBeVisible();
    }
    await host.open("?game=rimpiattino&deal=1");
    await player.playByClicks("BCDS", 1);
    await expect(player.button(/coperta/)).toHaveCount(35);
  });

  test("an address with an empty name in its query opens with the host gone", async ({
    player,
    page,
    host,
  }) => {
    await host.open("");
    await isControlled(page);
    host.stop();
    await host.open("?=x");
    await expect(player.button(/coperta/)).toHaveCount(36);
  });

  test("a tab still loads its own release's files after another has taken an update", async ({
    player,
    page,
    context,
    host,
  }) => {
    await host.open("?game=rimpiattino&deal=3");
    await isControlled(page);
    await player.playByClicks("BCDS", 1);
    const script = (tab) => tab.locator("script[src]").first().getAttribute("src");
    const outgoing = await script(page);

    // Left unminified, every script of the second build has another name.
    await build({ logLevel: "silent", build: { outDir: host.folder, minify: false } });
    expect(existsSync(`${host.folder}/${outgoing}`)).toBe(false);
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(async () => {
      await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      expect(await script(other)).not.toBe(outgoing);
    }).toPass();

    await player.menu("Statistiche");
    expect(await script(page)).toBe(outgoing);
  });

  for (const [moment, leave] of Object.entries({
    "when the page is out of sight": (page) =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
    "at the next visit": (page) => page.reload(),
  })) {
    test(`a new version waits, arrives ${moment}, and the game survives it`, async ({
      player,
      page,
      host,
    }) => {
      await host.open("?game=rimpiattino&deal=3");
      await isControlled(page);
      await player.playByClicks("BCDS", 2);

      const worker = `${host.folder}/sw.js`;
      appendFileSync(`${host.folder}/index.html`, '<meta name="second-release">');
      writeFileSync(worker, readFileSync(worker, "utf8").replace(/("index\.html",revision:")/, "$1new"));
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await expect
        .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
        .toBe(true);
      await player.playByClicks("BCDS", 1);
      await expect(page.locator("[name=second-release]")).toHaveCount(0);

      await leave(page);
      await expect(page.locator("[name=second-release]")).toHaveCount(1);
      await expect(player.button(/coperta/)).toHaveCount(33);
    });
  }
});
