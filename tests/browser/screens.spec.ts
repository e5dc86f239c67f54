import AxeBuilder from "@axe-core/playwright";
import { expectDialogToFit, expectToFitEverywhere, misfits } from "./fit.ts";
import { expect, knownDeal, test } from "./player.ts";

const lostAtOnce = knownDeal("four kings in the reserve and one ring of two").link;
const TABLES = [
  "?game=rimpiattino&deal=3",
  "?game=enigma&deal=3",
  "?game=lacune&deal=3&redeals=2",
  "?game=buchi&deal=7&suits=BCDS&fill=both&redeals=2",
  "?game=montana&deal=3&fill=addiction",
];
const PLACES = [36, 36, 56, 44, 52];

async function expectNoAxeFindings(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false, rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

test.use({ reducedMotion: "reduce" });

for (const language of ["it", "en"]) {
  test.describe(language, () => {
    test.use({ locale: language });
    // The two languages have the same markup, so axe looks at one.
    const inspect = async (page) => {
      await expectToFitEverywhere(page);
      if (language === "it") await expectNoAxeFindings(page);
    };

    test("every table fits every screen, also when turned in mid-game", async ({ player, page }) => {
      for (const [index, link] of TABLES.entries()) {
        await player.open(link);
        await expect(page.locator(".tableau .spot:not(.sign)")).toHaveCount(PLACES[index]);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await expectToFitEverywhere(page);
        await page.locator(".tray button:not(.spent), .movable").first().click();
        if (await page.locator(".target").count()) await page.locator(".target").first().click();
        await player.click(/^(Ricomincia da capo|Restart|Start over)/);
        await inspect(page);
      }
    });

    test("so do the endings", async ({ player, page }) => {
      await player.open("?game=buchi&deal=7&suits=BCDS");
      while (await page.locator(".movable").count()) await page.locator(".movable").first().click();
      await expect(page.locator("[role=status] strong")).toBeVisible();
      await expectToFitEverywhere(page);
      await player.click(/^(Rivedi|Review)/);
      await player.button(/^(Riprova da qui|Try again from here)/).waitFor();
      await inspect(page);
      await player.open(lostAtOnce);
      await expectToFitEverywhere(page);
      await player.click(/^(Ultima|Last) chance/);
      await player.button(/^(Perché|Why)/).waitFor();
      await inspect(page);
      await player.click(/^(Perché|Why)/);
      await expectToFitEverywhere(page);
    });
  });
}

test("more offers than any game makes still stay on the screen", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS&redeals=2");
  await player
    .button(/^Ridistribuisci/)
    .evaluate((offer) => offer.after(offer.cloneNode(true), offer.cloneNode(true)));
  await expectToFitEverywhere(page);
});

test("axe finds nothing in any dialog, and none scrolls sideways", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  const inspect = async () => {
    await expectDialogToFit(page);
    await expectNoAxeFindings(page);
    await player.close();
  };
  for (const opener of [/Cambia gioco/, /^Livello:/, /^Regola:/, "Oggi"]) {
    await player.click(opener);
    await player.dialog.waitFor();
    await inspect();
  }
  for (const entry of [
    "Regole e storia",
    "Statistiche",
    "Apri un link",
    "Informazioni",
    "Inserisci le carte",
    "Impostazioni",
  ]) {
    await player.menu(entry);
    await inspect();
  }
  for (const entries of [
    ["Statistiche", "Le probabilità"],
    ["Impostazioni", "I tuoi dati"],
  ]) {
    await player.menu(...entries);
    await inspect();
  }
});

test("a phone shows Buchi's real faces, and a large reserve", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  await expect(page.locator(".card .face img")).toHaveCount(40);
  await page.setViewportSize({ width: 360, height: 560 });
  await player.open("?game=rimpiattino&deal=1");
  expect((await player.reserve(1).locator(".card").boundingBox()).width).toBeGreaterThanOrEqual(60);
});

test("where no bitmap can be painted, a lying card still shows one face", async ({ player, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.open("?game=buchi&deal=7&suits=BCDS");
  await expect(page.locator(".card img:visible")).toHaveCount(40);
  await expect(page.locator(".card .compact:visible")).toHaveCount(0);
});

test("long rows stand as columns, which the keys and the arrows follow, unless a setting keeps them", async ({
  player,
  page,
}) => {
  const direction = async () => {
    const [first, second] = [await player.place(1, 1).boundingBox(), await player.place(1, 2).boundingBox()];
    return [Math.sign(second.x - first.x), Math.sign(second.y - first.y)];
  };
  await player.open("?game=buchi&deal=7&suits=BCDS");
  expect(await direction()).toEqual([0, 1]);
  await player.place(1, 1).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(player.place(2, 3)).toBeFocused();

  await player.click("Suggerimento");
  const ends = await page.locator(".arrows .casing").evaluate((path) =>
    [0, path.getTotalLength() - 0.1].map((length) => {
      const { x, y } = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
      return [...document.querySelectorAll(".spot.hinted")].some((spot) => {
        const { left, right, top, bottom } = spot.getBoundingClientRect();
        return x > left && x < right && y > top && y < bottom;
      });
    }),
  );
  expect(ends).toEqual([true, true]);

  await player.toggle("File sempre orizzontali");
  expect(await direction()).toEqual([1, 0]);
  expect(await misfits(page)).toEqual([]);
});

test("the language can be switched, and a link's language changes no setting", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=1&lang=en");
  await expect(player.button("Reserve 1: five of coins")).toBeVisible();
  await player.open("?game=rimpiattino&deal=1");
  await expect(player.button("Riserva 1: cinque di denari")).toBeVisible();
  await player.menu("Impostazioni");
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
