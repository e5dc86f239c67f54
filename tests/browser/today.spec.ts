import { deal, solve, start } from "../../src/index.ts";
import { expectToFitEverywhere } from "./fit.ts";
import { expect, test } from "./player.ts";

test.use({ timezoneId: "Europe/Rome", reducedMotion: "reduce" });

async function winDaily(player, day, number) {
  const { arrangements } = solve(start("rimpiattino", deal("rimpiattino", number)));
  const { suits, faceDown } = arrangements.find(({ won }) => won);
  await player.open(`?game=rimpiattino&day=${day}&suits=${suits}`);
  await player.click("Completa in automatico");
  if (faceDown > 0) await player.click("Ultima chance");
  await expect(player.status).toContainText("Solitario riuscito");
}

test("a day is won, shared, followed over midnight and found again in the calendar", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await page.clock.install({ time: new Date("2026-12-25T23:50:00+01:00") });
  await winDaily(player, "2026-12-25", 1000000361);
  await expect(player.status).toContainText("1 giorno di fila. A domani!");
  await expect(page.getByRole("img", { name: "Questa settimana: venerdì" })).toBeVisible();
  await expectToFitEverywhere(page);
  await player.click("Sfida");
  await page.getByRole("textbox", { name: "Il tuo nome" }).fill("Anna");
  await player.click("Invia");
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({
      text: expect.stringMatching(
        /^Rimpiattino, 25 dicembre\nHo vinto al primo tentativo\.\nStesse carte, tocca a te:\nhttp:\S+day=2026-12-25#\w+$/,
      ),
    });

  await player.click("Oggi");
  await expect(player.button("Rimpiattino Riuscito")).toBeVisible();
  await page.clock.fastForward("11:00");
  await expect(player.button("Rimpiattino facile Da giocare")).toBeVisible();

  await player.click("Mese prima");
  await player.click("30 novembre 2026");
  await player.click(/^Buchi facile/);
  await expect(page).toHaveURL(/buchi\/\?day=2026-11-30&level=easy$/);
});

test("with no share sheet the line is copied", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await player.open("?game=rimpiattino&deal=3&suits=CSBD");
  await player.click("Menu");
  await player.click("Condividi");
  await expect(player.status).toContainText("Link copiato");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Rimpiattino, n\. 3: ti riesce\?\nhttp:\S+\/it\/gioca\/rimpiattino\/\?deal=3$/,
  );
});
