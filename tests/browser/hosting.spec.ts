import { readFileSync } from "node:fs";
import { expect, isControlled, SITE, test } from "./host.ts";

const drawn = (page) =>
  page
    .locator(".card .face img")
    .evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length);

async function choose(player, artwork) {
  await player.menu("Impostazioni");
  await player.dialog.getByRole("radio", { name: artwork }).check();
}

test("the drawings arrive, Lacune's only where they can be read", async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.open("?game=buchi&deal=1");
  await expect.poll(() => drawn(page)).toBe(40);
  await player.open("?game=lacune&deal=1&suits=CDHS");
  await expect.poll(() => drawn(page)).toBe(52);
  // They have all arrived by now, so a phone leaves them out by choice.
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(() => drawn(page)).toBe(0);
  await expect(page.locator(".card .compact:visible")).toHaveCount(52);
});

test("the Piacentine deck loads only once chosen, backs too, and then in place of the other", async ({
  player,
  page,
  host,
}) => {
  const picture = (selector) => page.locator(selector).first().screenshot();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host.open("?deal=1");
  await expect.poll(() => drawn(page)).toBe(4);
  const [face, back] = [await picture(".tray .face img"), await picture(".tableau .back")];
  expect(new Set(host.requests.filter((file) => file.includes("/back-"))).size).toBe(1);

  await player.menu("Impostazioni");
  await expect(player.dialog.getByRole("radio", { name: "Napoletane" })).toBeChecked();
  expect(host.artworks()).toEqual(["neapolitan"]);
  await player.dialog.getByRole("radio", { name: "Piacentine" }).check();
  await player.close();
  await expect.poll(host.artworks).toContain("piacentine");
  host.requests.length = 0;
  await player.reload();
  await expect.poll(() => drawn(page)).toBe(4);
  expect(host.artworks()).toEqual(["piacentine"]);
  expect(await picture(".tray .face img")).not.toEqual(face);
  expect(await picture(".tableau .back")).not.toEqual(back);
});

test.describe("with a deck that cannot be fetched", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("choosing it says so, and the cards keep their drawings", async ({ player, page }) => {
    await page.route(/assets\/piacentine-/, (route) => route.abort());
    await player.open("?deal=1");
    await expect.poll(() => drawn(page)).toBe(4);
    await choose(player, "Piacentine");
    await expect(player.dialog.getByRole("alert")).toContainText("non è ancora stato scaricato");
    expect(await drawn(page)).toBe(4);
  });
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
    // Safari before 15.5 knows no `worker-src`, and would block every worker without this.
    await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /child-src 'self'/);
  });
});

test("the icons and the preview picture are there", async ({ page, host }) => {
  // By now the address is that of a table, three folders down.
  await host.open("");
  const sizes = await page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const sources = [
      ...manifest.icons.map(({ src }) => src),
      document.querySelector('[property="og:image"]').content.replace(/^.*(?=previews)/, ""),
    ];
    const images = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    return images.map((image) => image.naturalWidth);
  });
  expect(sizes).toEqual([192, 512, 512, 1200]);
});

test("the site carries the licences of its scripts, its typeface and its service worker", () => {
  const licences = readFileSync(new URL(`${SITE}/licences.md`), "utf8");
  for (const text of ["The Rimpiattino authors", "## preact", "SIL OPEN FONT LICENSE", "## workbox-core"])
    expect(licences).toContain(text);
});

test.describe("once visited", () => {
  test.use({ serviceWorkers: "allow" });
  const release = (page) => page.locator("script[src]").first().getAttribute("src");
  const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const isWaiting = (page) =>
    expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);

  test("every game, the solver and the pages to read work with the host gone", async ({
    player,
    page,
    host,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    // Lacune never asks for the 40 cards, which must be there all the same.
    await page.route(`${host.url}backstage`, (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto(`${host.url}backstage`);
    const neighbour = `workbox-precache-v2-${host.url}altro/`;
    await page.evaluate((name) => caches.open(name), neighbour);
    await host.open("?game=lacune&deal=1");
    await isControlled(page);
    // Another site under our path keeps its offline copy, and the worker's scripts never come from the HTTP cache.
    expect(await page.evaluate(() => caches.keys())).toContain(neighbour);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).updateViaCache)).toBe(
      "none",
    );
    expect(host.artworks()).toEqual(["neapolitan"]);
    expect(host.requests.filter((file) => file.includes("previews/"))).toEqual([]);
    host.stop();
    await host.open("en/play/addiction/");
    await expect(player.button("Addiction: Change game")).toBeVisible();
    for (const [link, cards] of Object.entries({ "?game=lacune&": 52, "it/gioca/buchi/?": 40 })) {
      await host.open(`${link}day=2026-01-01`);
      await expect.poll(() => drawn(page)).toBe(cards);
      await player.followHint();
    }
    // A name in a query may be empty.
    await host.open("?game=rimpiattino&deal=1&=x");
    await player.playByClicks("BCDS", 1);
    await player.menu("Regole e storia");
    await player.dialog.getByRole("link").click();
    await page.waitForURL(`${host.url}it/regole/rimpiattino/`);
    expect(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0))).toBe(
      true,
    );
    await page.getByRole("link", { name: "Gioca a Rimpiattino" }).first().click();
    await expect(player.button(/coperta/)).toHaveCount(35);
  });

  test("an update waits for the page to be out of sight, and brings the chosen deck only", async ({
    player,
    page,
    host,
  }) => {
    await host.open("?game=rimpiattino&deal=3");
    await isControlled(page);
    await choose(player, "Piacentine");
    await player.close();
    await player.playByClicks("BCDS", 2);
    await expect.poll(host.artworks).toContain("piacentine");
    const first = await release(page);

    host.publishNextRelease();
    await lookForUpdate(page);
    await isWaiting(page);
    expect(host.artworks()).toEqual(["piacentine"]);
    host.stop();
    await player.playByClicks("BCDS", 1);
    expect(await release(page)).toBe(first);

    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect(page.locator("script[src]").first()).not.toHaveAttribute("src", first);
    await expect(player.button(/coperta/)).toHaveCount(33);
    await expect.poll(() => drawn(page)).toBe(7);
  });

  test("an update arrives at the next visit, and an older tab still loads its own files", async ({
    player,
    page,
    context,
    host,
  }) => {
    await host.open("?game=rimpiattino&deal=3");
    await isControlled(page);
    const first = await release(page);
    host.publishNextRelease();
    await lookForUpdate(page);
    await player.playByClicks("BCDS", 1);
    await isWaiting(page);

    const other = await context.newPage();
    await other.goto(page.url());
    await expect(other.locator("script[src]").first()).not.toHaveAttribute("src", first);
    await expect(other.getByRole("button", { name: /coperta/ })).toHaveCount(35);

    await player.menu("Statistiche");
    expect(await release(page)).toBe(first);
  });

  test("a link that the offline copy cannot read keeps its address, and opens once the host has a release that can", async ({
    player,
    page,
    host,
  }) => {
    const link = "it/gioca/addiction/?deal=7";
    host.rewrite((text) => text.replace("id:`addiction`", "id:`unknown`"));
    await host.open("?deal=3");
    await isControlled(page);
    await host.open(link);
    await expect(player.alert).toContainText("Non c’è un gioco con questo nome");
    await expect(page).toHaveURL(host.url + link);

    host.publishNextRelease();
    await page.reload({ waitUntil: "commit" });
    await expect(player.button("Addiction: Cambia gioco")).toBeVisible();
    await expect(page).toHaveURL(host.url + link);
    await expect(player.alert).toHaveCount(0);
  });
});
