import AxeBuilder from "@axe-core/playwright";
import { expect, knownDeal, test } from "./player.ts";

const lostAtOnce = knownDeal("four kings in the reserve and one ring of two").link;
const TABLES = [
  "?game=rimpiattino&deal=3",
  "?game=enigma&deal=3",
  "?game=lacune&deal=3&redeals=2",
  "?game=buchi&deal=7&suits=BCDS&fill=both&redeals=2",
];
// The last is a window of 1280×720 at 200% zoom.
const SIZES = [
  [360, 640],
  [360, 560],
  [640, 300],
  [820, 1180],
  [1280, 720],
  [1920, 1080],
  [640, 360],
];

/** Every control that is off screen, too small, covered or clipped. */
const misfits = (page) =>
  page.evaluate(() => {
    const faults = [...document.querySelectorAll("header button, main button, [role=status] p")].flatMap(
      (element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const isButton = element.matches("button");
        const fault =
          ((left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) && "off screen") ||
          (isButton && Math.min(width, height) < 24 && "too small") ||
          (isButton &&
            [top + 3, bottom - 3].some(
              (y) => !element.contains(document.elementFromPoint(left + width / 2, y)),
            ) &&
            "covered") ||
          (element.matches(".button") && element.scrollWidth > element.clientWidth && "clipped");
        return fault
          ? [`${element.ariaLabel ?? element.textContent}: ${fault} at ${innerWidth}×${innerHeight}`]
          : [];
      },
    );
    return document.documentElement.scrollHeight > innerHeight ? [...faults, "scrolls"] : faults;
  });

async function expectToFitEverywhere(page) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => misfits(page), { timeout: 3000 }).toEqual([]);
  }
}

async function expectNoAxeFindings(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false, rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

for (const language of ["it", "en"]) {
  test.describe(language, () => {
    test.use({ locale: language, reducedMotion: "reduce" });

    test("every table fits every screen, also when turned in mid-game, and axe finds nothing", async ({
      player,
      page,
    }) => {
      for (const link of TABLES) {
        await player.open(link);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await expectToFitEverywhere(page);
        await player.click(/^(Suggerimento|Hint)$/);
        await page.locator(".spot.hinted").last().click();
        await player.click(/^(Nuova partita|New game)$/);
        await expect(player.button(/Riprendi|Resume last/)).toBeVisible();
        await expectToFitEverywhere(page);
        await expectNoAxeFindings(page);
      }
    });

    test("so do the endings", async ({ player, page }) => {
      await player.open("?game=buchi&deal=7&suits=BCDS&redeals=1");
      await page.locator(".movable").first().click();
      while (await page.locator(".movable").count()) await page.locator(".movable").first().click();
      await expectToFitEverywhere(page);
      await player.open(`${knownDeal("BCDS turns all 36 cards").link}&suits=BCDS`);
      await player.click(/^(Completa|Finish)/);
      await expectToFitEverywhere(page);
      await player.open(lostAtOnce);
      await expectToFitEverywhere(page);
      await player.click(/^(Ultima|Last) chance/);
      await player.click(/^(Perché|Why)/);
      await expectToFitEverywhere(page);
      await expectNoAxeFindings(page);
      await page.keyboard.press("Escape");
      await page.locator(".to-map").click();
      await player.click(/^(Mostra quali|Show which)/);
      await expectNoAxeFindings(page);
    });

    test("axe finds nothing in any dialog, and none scrolls sideways", async ({ player, page }) => {
      await player.open("?game=buchi&deal=7&suits=BCDS");
      await page.locator(".movable").first().click();
      const inspect = async () => {
        await expectNoAxeFindings(page);
        expect(await page.locator(".sheet").evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(
          0,
        );
        await player.close();
      };
      for (const opener of [/^(Regola|Rule):/, "Menu"]) {
        await player.click(opener);
        await inspect();
      }
      for (let entry = 0; entry < 9; entry++) {
        await player.click("Menu");
        await page.locator(".entries button").nth(entry).click();
        await inspect();
      }
    });
  });
}

test("the reserve's cards are at least 60 px wide on an upright phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.open("?game=rimpiattino&deal=1");
  expect(
    await player
      .reserve(1)
      .locator(".card")
      .evaluate((card) => card.offsetWidth),
  ).toBeGreaterThanOrEqual(60);
});

test("the language can be switched, and a link's language changes no setting", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=1&lang=en");
  await expect(player.button("Reserve 1: five of coins")).toBeVisible();
  await player.open("?game=rimpiattino&deal=1");
  await expect(player.button("Riserva 1: cinque di denari")).toBeVisible();
  await player.click("Menu");
  await page.getByRole("radio", { name: "English" }).check();
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("in forced colours, selection and legal places still have a shape", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open("?game=rimpiattino&deal=1");
  await player.reserve(1).click();
  await expect(player.reserve(1).locator(".card")).toHaveCSS("outline-style", "solid");
  await expect(player.reserve(2).locator(".card")).toHaveCSS("outline-style", "none");
  const mark = (place) =>
    player.place(1, place).evaluate((spot) => getComputedStyle(spot, "::after").backgroundImage);
  expect([await mark(5), await mark(4)]).toEqual([expect.stringContaining("url"), "none"]);
});

test("cards move, unless the player asks for reduced motion", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.flights = 0;
    Element.prototype.animate = function (...args) {
      window.flights++;
      return animate.apply(this, args);
    };
  });
  for (const [reducedMotion, moves] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await player.open("?game=rimpiattino&deal=1");
    await player.playByClicks("BCDS", 1);
    expect(await page.evaluate(() => window.flights > 0)).toBe(moves);
  }
});

test("the first game teaches itself, once", async ({ player }) => {
  await player.open("?game=rimpiattino&deal=1");
  await expect(player.status).toContainText("Si comincia dalla riserva");
  await player.playByClicks("BCDS", 1);
  await expect(player.status).toContainText("è passata in riserva");
  await player.open("?game=rimpiattino&deal=2");
  await expect(player.status).toHaveText("Scegli una carta della riserva.");
});
