import { expect, knownDeal, Player, test } from "./player.ts";

// What only a real browser can show. The table's own unit tests cover take-backs, records and the clock.

const fullWin = `${knownDeal("BCDS turns all 36 cards").link}&suits=BCDS`;

test.use({ reducedMotion: "reduce" });

test("a closed tab loses nothing, and the bare address opens the last game", async ({ player, context }) => {
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("SDCB", 3);
  const before = await player.names();
  await player.page.close();
  const next = new Player(await context.newPage());
  await next.open();
  expect(await next.names()).toEqual(before);
  await expect(next.page).toHaveURL(/rimpiattino\/\?deal=3$/);
});

test("a move is kept though the page goes before it is painted", async ({ player, page }) => {
  await page.clock.pauseAt(Date.now() + 1000);
  await player.open("?game=buchi&deal=7&suits=BCDS");
  const dealt = await player.names();
  await page.locator(".movable").first().click();
  const moved = await player.names();
  expect(moved).not.toEqual(dealt);
  await player.reload();
  expect(await player.names()).toEqual(moved);
});

test("two tabs follow each other on one table", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  for (const tab of [player, other]) await tab.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 2);
  await expect(other.button(/coperta/)).toHaveCount(34);
});

test("a bad link is told as text, and a game that was left is listed and taken up again", async ({
  player,
}) => {
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 2);
  await player.click("Nuova partita");
  await expect(player.button("Torna alla partita di prima")).toBeVisible();
  await player.open("?game=rimpiattino&deal=<b>tre</b>0");
  await expect(player.alert).toContainText(
    '"deal=<b>tre</b>0"). Il numero della partita va da 1 a 4294967295',
  );
  // The notice takes no room from the cards.
  const besideNotice = await player.place(4, 9).boundingBox();
  await player.click("Chiudi");
  await expect(player.alert).toHaveCount(0);
  expect(await player.place(4, 9).boundingBox()).toEqual(besideNotice);
  await player.menu("Partite in sospeso e finite");
  await player.click(/^Rimpiattino, n\. 3 2 mosse.*conta come persa/);
  await expect(player.button(/coperta/)).toHaveCount(34);
  expect(await player.statistics()).toEqual({});
});

test("where storage is refused, that is said once and play goes on", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await player.open(fullWin);
  await expect(player.alert).toContainText("non riesce a salvare");
  await player.click("Chiudi");
  await player.click("Completa in automatico");
  await expect(player.status).toContainText("Solitario riuscito");
  expect(await player.statistics()).toMatchObject({ Vinte: "1" });
  await expect(player.alert).toHaveCount(0);
});

test("a typed deal: its number as the page writes it, an error that goes, and rows that are refused", async ({
  player,
  page,
}) => {
  const { layout } = knownDeal("BCDS turns all 36 cards");
  const field = page.getByRole("textbox");
  await player.open();
  await player.menu("Inserisci le carte");
  await field.fill(layout.slice(1).join(" "));
  await player.click("Gioca");
  await expect(player.alert).toContainText("Carte mancanti");
  await field.fill([0, 10, 20, 30].map((first) => layout.slice(first, first + 10).join(" ")).join("\n"));
  await expect(player.alert).toHaveCount(0);
  await player.click("Gioca");
  await expect(player.alert).toContainText("10, 10, 10, 10");
  await player.click("Gioca");
  await expect(player.alert).toBeVisible();
  await field.fill("n. 123");
  await player.click("Gioca");
  await expect(page).toHaveURL(/deal=123$/);
});
