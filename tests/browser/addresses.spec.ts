import { expect, test } from "./host.ts";

test("the address, the title and the lines for search engines follow the game, with no reload", async ({
  player,
  page,
  host,
}) => {
  await host.open("en/play/addiction/?deal=7.&amp;utm_source=chat");
  await expect(page).toHaveURL(`${host.url}en/play/addiction/?deal=7`);
  await expect(page).toHaveTitle("Addiction solitaire · Rimpiattino");
  await expect(page.getByRole("contentinfo")).toContainText("three redeals");
  await expect(page.locator("link[rel=canonical]")).toHaveCount(0);
  await page.evaluate(() => (window.isFirstLoad = true));

  await player.click("Addiction: Change game");
  await player.dialog.getByRole("button", { name: /^Buchi/ }).click();
  await expect(page).toHaveURL(/\/giochi\/carte\/en\/play\/buchi\/\?deal=/);
  await expect(page.locator("#intro, [property='og:image']")).toHaveCount(0);
  await player.menu("Settings");
  await page.getByRole("radio", { name: "Italiano" }).check();
  await player.close();
  await expect(page).toHaveURL(/\/giochi\/carte\/it\/gioca\/buchi\/\?deal=/);
  await expect(page).toHaveTitle("Solitario Buchi · Rimpiattino");
  await player.followHint();
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

  // The root and a link of the old form have the same saves.
  const [address, names] = [page.url(), await player.names(".tableau")];
  for (const link of ["", `${new URL(address).search}&game=buchi`]) {
    await host.open(link);
    await expect(page).toHaveURL(address);
    expect(await player.names(".tableau")).toEqual(names);
  }
});

test("a pasted message opens its link here, and a bad one changes nothing", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?deal=1");
  await player.menu("Apri un link");
  await player.dialog.getByRole("textbox").fill("https://example.org/?game=buchi&deal=0");
  await player.click("Apri");
  await expect(player.dialog.getByRole("alert")).toContainText("Il numero della partita");
  await expect(page).toHaveURL(/rimpiattino\/\?deal=1$/);

  await page.evaluate(() =>
    navigator.clipboard.writeText("Provala (https://example.org/x/en/play/buchi/?deal=7)!"),
  );
  await player.click("Incolla");
  await expect(player.button("Buchi: Cambia gioco")).toBeVisible();
  await expect(page).toHaveURL(/^http:\/\/127\.0\.0\.1:\d+\/it\/gioca\/buchi\/\?deal=7$/);
});

test("of two challenges on one deal, the address has the one that came last, pasted or tapped again", async ({
  player,
  page,
}) => {
  const [first, second] = ["#1Ud2uLzi5uxzqBPZMacLBlgRKh31fZsET", "#16DhBspY0PSBdcZm8hF9REAvlp"].map(
    (fragment) => `it/gioca/rimpiattino/?deal=3${fragment}`,
  );
  const expectAddress = async (link) => {
    await page.waitForFunction((end) => history.state === null && location.href.endsWith(end), link);
    // A dialog's entry takes the address that the page means to show.
    await player.click("Menu");
    await player.close();
    expect(page.url()).toContain(link);
  };
  await player.open(first);
  await player.menu("Apri un link");
  await player.dialog.getByRole("textbox").fill(`https://example.org/${second}`);
  await player.click("Apri");
  await expectAddress(second);
  await player.open(first);
  await expectAddress(first);
});

test.describe("an address that does not exist", () => {
  test.use({ expectedErrors: /404/ });

  test("leads to the table", async ({ player, page }) => {
    expect((await page.goto("./it/gioca/buchi/altro/")).status()).toBe(404);
    await page.getByRole("link", { name: "Vai al tavolo" }).click();
    await expect(player.button(/coperta/)).toHaveCount(36);
  });
});
