import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { variantsOf } from "../../src/engine/variant.ts";
import { GAMES } from "../../src/games/index.ts";
import { winningArrangements } from "../../src/games/rimpiattino/arrangements.ts";
import { enigmaDeals } from "../../src/games/rimpiattino/levels.ts";
import { expect, serve, test } from "./host.ts";

// The pages to read, paper, and the game in a frame.

const ADDRESSES = ["it/regole/", "en/rules/"]
  .flatMap((folder) => GAMES.map(({ id }) => `${folder}${id}/`))
  .concat("it/probabilita/", "en/odds/");

const TABLES = ["it/gioca/", "en/play/"].flatMap((folder) =>
  GAMES.flatMap(variantsOf).map(({ id }) => `${folder}${id}/`),
);

/** On a phone: zoomed to 200%, with the browser's font at 200%, and as it comes. */
async function overflowsOf(page, browser) {
  const overflows = [];
  for (const [width, font] of [
    [180, 16],
    [360, 32],
    [360, 16],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    await browser.send("Page.setFontSizes", { fontSizes: { standard: font } });
    const fault = await page.evaluate(() => {
      const root = document.documentElement;
      for (const details of document.querySelectorAll("details")) details.open = true;
      const outside = [...document.querySelectorAll(".reading :is(a, h1, h2, p, td, th, dd)")].find(
        (element) => {
          const { left, right } = element.getBoundingClientRect();
          return left < 0 || right > root.clientWidth;
        },
      );
      return outside?.textContent ?? (root.scrollWidth > root.clientWidth && `${root.scrollWidth} px`);
    });
    if (fault) overflows.push(`${width} px, font ${font}: ${fault}`);
    await expect(page.locator("html")).toHaveCSS("font-size", `${font * 1.125}px`);
  }
  return overflows;
}

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the root leads to every page, each whole, with a title of its own, and narrow under large text", async ({
    page,
    host,
  }) => {
    const links = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ href }) => href));
    const addresses = [...TABLES, ...ADDRESSES].map((address) => host.url + address);
    const browser = await page.context().newCDPSession(page);
    await page.goto(host.url);
    await expect(page.getByRole("heading", { level: 1 }).first()).toContainText("solitario dei quattro re");
    await expect(page.getByRole("heading", { level: 1 }).first()).toBeInViewport();
    expect((await links("a")).sort()).toEqual([...addresses].sort());
    expect(await overflowsOf(page, browser)).toEqual([]);

    const heads = [];
    for (const address of addresses) {
      await page.goto(address);
      const { texts, ...facts } = await page.evaluate(() => ({
        texts: [document.title, document.querySelector("[name=description]").content],
        language: document.documentElement.lang,
        scripts: document.querySelectorAll("script:not([type='application/ld+json'])").length,
        blankPictures: [...document.images].filter((image) => image.naturalWidth === 0).length,
      }));
      const language = address.slice(host.url.length, host.url.length + 2);
      const scripts = Number(TABLES.includes(address.slice(host.url.length)));
      expect(facts, address).toEqual({ language, scripts, blankPictures: 0 });
      // A table's lines are laid out as the root's are.
      if (!scripts) expect.soft(await overflowsOf(page, browser), address).toEqual([]);
      heads.push(...texts);
      const known = [...addresses, `${host.url}?lang=${language}`];
      expect(known).toEqual(expect.arrayContaining(await links("a:not([href^='#'])")));
    }
    expect(new Set(heads).size).toBe(2 * addresses.length);

    await page.reload();
    await expect(page.getByRole("table").first().getByRole("row")).toHaveCount(1 + 8);
    await page.locator("summary").first().click();
    await expect(page.locator("details").first().locator("tbody tr")).toHaveCount(29);
    await expect(page.getByRole("row", { name: "2 8.5% 4.3%" })).toBeVisible();
    await expect(page.getByRole("row", { name: /Blake and Gent/ })).toContainText("24.902%");
  });
});

test("a page has the dialog's rules and the three buttons, deals, and is free of axe's findings", async ({
  player,
  page,
  host,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await host.open("?game=lacune&deal=1");
  await expect(page.locator("#app").getByRole("link")).toHaveCount(0);
  await player.menu("Regole e storia");
  await player.dialog.getByRole("radio", { name: "Buchi" }).check();
  const paragraphs = await player.dialog.locator(".prose p").allTextContents();
  expect(paragraphs.length).toBeGreaterThan(5);
  await player.dialog.getByRole("link").click();
  for (const text of [...paragraphs, "Nuova partita", "Annulla scelta", "Ricomincia da capo"])
    await expect(page.getByRole("main")).toContainText(text);
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("link", { name: "Play Buchi" }).first().click();
  await expect(player.button("Buchi: Change game")).toBeVisible();

  await page.setViewportSize({ width: 360, height: 640 });
  for (const address of ["it/regole/rimpiattino/", "en/rules/lacune/", "it/probabilita/"]) {
    await page.goto(host.url + address);
    const { violations } = await new AxeBuilder({ page })
      .options({ preload: false, rules: { "target-size": { enabled: true } } })
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

test.describe("on paper", () => {
  const pagesOf = async (page, format) =>
    String(await page.pdf({ format })).match(/\/Type\s*\/Page\b/g).length;
  /** The name that ends a label or a printed card: "sei di coppe" and "6coppe" both give "coppe". */
  const suitIn = (text) => /bastoni|coppe|denari|spade/.exec(text)?.[0] ?? "";

  test("a table is its cards in black on one page, and keeps its secrets", async ({ player, page }) => {
    await player.open("?deal=3");
    await player.playByClicks("BCDS", 5);
    const shown = (await player.names()).filter((name) => / di /.test(name)).map(suitIn);
    for (const viewport of [page.viewportSize(), { width: 1920, height: 1080 }]) {
      await page.setViewportSize(viewport);
      expect(await pagesOf(page, "A4")).toBe(1);
    }
    await page.emulateMedia({ media: "print" });
    const cards = page.locator(".paper-card:visible");
    await expect(cards).toHaveCount(9);
    expect((await cards.allTextContents()).map(suitIn)).toEqual(shown);
    await expect(cards.first()).toHaveCSS("color", "rgb(0, 0, 0)");
    await expect(page.locator(".paper-back")).toHaveText(Array(31).fill(""));
    await expect(page.getByRole("button")).toHaveCount(0);
  });

  test("Enigma's worksheet has six puzzles of the level, and their answers on a third page", async ({
    player,
    page,
  }) => {
    await player.open("?game=enigma&deal=1");
    await player.click(/^Livello/);
    await player.click("Enigmi da stampare");
    await player.dialog.getByRole("radio", { name: "Difficile" }).check();
    await page.evaluate(() => void (window.print = () => (window.printed = true)));
    await player.click("Stampa");
    expect(await page.evaluate(() => window.printed)).toBe(true);
    // Letter is shorter than A4.
    expect(await pagesOf(page, "Letter")).toBe(3);

    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".paper-card:visible")).toHaveCount(6 * 40);
    const hard = (await enigmaDeals("hard")).map(({ deal }) => deal);
    const deals = new Set();
    for (const [index, puzzle] of (await page.locator(".puzzle").all()).entries()) {
      const deal = Number(/n\. (\d+)/.exec(await puzzle.locator("h2").textContent())[1]);
      expect(hard).toContain(deal);
      deals.add(deal);
      const printed = await puzzle.locator(".paper-card").allTextContents();
      const layout = printed.map((text) => parseInt(text) + suitIn(text)[0].toUpperCase());
      const answer = await page
        .locator(".answers tr")
        .nth(index + 1)
        .locator("td")
        .allTextContents();
      expect(winningArrangements(layout)).toEqual([answer.map((suit) => suit[0].toUpperCase()).join("")]);
    }
    expect(deals.size).toBe(6);
  });
});

test.describe("in a frame of another origin", () => {
  test.use({ locale: "en-GB", expectedErrors: /^http:\/\/localhost:/ });

  const manual = readFileSync(new URL("../../docs/data-and-hosting.md", import.meta.url), "utf8");
  const [snippet] = /<iframe.*<\/iframe>/s.exec(manual);

  async function embed(page, { url }, outerHost) {
    const outer = await serve((_, response) =>
      response
        .setHeader("Content-Type", "text/html")
        .end(
          `<link rel="icon" href="data:,">${snippet.replace("https://example.org/carte/", url)}<p style="height: 200vh">`,
        ),
    );
    page.on("close", outer.stop);
    await page.goto(`http://${outerHost}:${outer.port}/`);
    const frame = page.frameLocator("iframe");
    const button = (name) => frame.getByRole("button", { name });
    async function move() {
      await button(/^Riserva \d: (?!re )/)
        .first()
        .click();
      await button(/mossa possibile/)
        .first()
        .click();
      await expect(button(/coperta/)).toHaveCount(35);
    }
    return { frame, button, move };
  }

  test("it plays in the link's language, resumes, and leaves the wheel and the history alone", async ({
    page,
    host,
  }) => {
    const { frame, button, move } = await embed(page, host, "127.0.0.1");
    const entries = await page.evaluate(() => history.length);
    await move();
    await page.reload();
    await expect(button(/coperta/)).toHaveCount(35);

    await page.mouse.move(180, 200);
    await page.mouse.wheel(0, 30);
    await page.waitForFunction(() => scrollY > 0, null, { timeout: 20_000 });

    await button("Menu").click();
    await button("Regole e storia").click();
    await expect(frame.getByRole("link")).toHaveAttribute("target", "_blank");
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await page.evaluate(() => history.pushState(null, "", "#comments"));
    await button("Chiudi").click();
    await expect(frame.getByRole("dialog")).toHaveCount(0);
    await page.goBack();
    await page.goForward();
    expect(page.url()).toContain("#comments");
  });

  test("it plays on another site, where storage is refused, and says so", async ({ page, host }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get: refuse });
      IDBFactory.prototype.open = refuse;
    });
    const { frame, move } = await embed(page, host, "localhost");
    await move();
    await expect(frame.getByRole("alert")).toContainText("non riesce a salvare");
  });
});
