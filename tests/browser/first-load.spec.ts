import { LIMITS, total, weigh } from "../../bench/page/weight.ts";
import { expect, test } from "./player.ts";

test("a first move of Rimpiattino needs 75 kB at most, and 220 kB with font and drawings", async ({
  player,
  page,
  baseURL,
}) => {
  const { needed, whole } = await weigh(page, `${baseURL}it/gioca/rimpiattino/?deal=1`);
  await expect(player.button(/coperta/)).toHaveCount(35);
  const namesIn = (files) => Object.keys(files).map((path) => path.replace(/^.*\/|-.{8}(?=\.\w+$)/g, ""));
  // The sums would be small too if files escaped the count.
  expect(namesIn(needed)).toEqual(
    expect.arrayContaining(["", "index.js", "index.css", "rimpiattino.view.js", "common.it.js"]),
  );
  expect(namesIn(whole)).toEqual(expect.arrayContaining(["neapolitan.js", expect.stringMatching(/woff2$/)]));
  expect(total(needed)).toBeLessThanOrEqual(LIMITS.needed);
  expect(total(whole)).toBeLessThanOrEqual(LIMITS.whole);

  // By what the files hold, since the build may give them any name.
  const texts = await Promise.all(
    Object.keys(whole).map(async (path) => (await page.request.get(path)).text()),
  );
  const holds = (text) => texts.some((own) => own.includes(text));
  const [wanted, english, dialog, lacune, enigma] = [
    "Nuova partita",
    "New game",
    "dialog-title",
    "Ridistribuisci",
    "note-cell",
  ];
  expect([wanted, english, dialog, lacune, enigma].filter(holds)).toEqual([wanted]);
});

test.describe("with files held back", () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch|No game/ });

  test("the HTML paints the cloth and 36 backs before any script", async ({ player, page }) => {
    await page.route("**/*.js", (route) => route.abort());
    await page.goto("./");
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(20, 67, 47)");
    await expect(page.locator(".backs i:visible")).toHaveCount(36);
    await expect(page.locator(".backs i").last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".backs i").last()).toHaveCSS("background-image", /back/);
    await expect(player.status).toHaveCount(0);
    await expect(page.locator("#cannot-play")).toBeHidden();
  });

  test("without the drawings no card is blank, and a court shows who it is", async ({ player, page }) => {
    await page.route(/assets\/neapolitan-/, (route) => route.abort());
    await player.open("?game=buchi&deal=7&suits=BCDS");
    await expect(page.locator(".card .compact .suit-sign:visible")).toHaveCount(40);
    const figureOn = (card) =>
      page
        .locator(`.card [data-card="${card}"] [data-value]`)
        .evaluate((value) => getComputedStyle(value, "::after").backgroundImage);
    for (const [card, figure] of Object.entries({
      "7B": /^none$/,
      "8B": /\/fante/,
      "9C": /\/cavallo/,
      "10D": /\/re-/,
    }))
      expect(await figureOn(card)).toMatch(figure);
  });

  test("a game that cannot start says so", async ({ player, page }) => {
    await page.route(/assets\/common\.it-/, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByText(/Il gioco non è partito/)).toBeInViewport();
    await expect(player.status).toHaveCount(0);
  });
});
