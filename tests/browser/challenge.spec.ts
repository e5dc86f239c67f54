import { deal, solve, start } from "../../src/index.ts";
import { expectDialogToFit, expectToFitEverywhere } from "./fit.ts";
import { expect, Player, test } from "./player.ts";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };
const { arrangements } = solve(start("rimpiattino", deal("rimpiattino", 3)));

test.use(PHONE);

const catchSharing = (page) =>
  page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));

const linkIn = (text) => text.split("\n").at(-1);
const rowsOf = ({ page }) => page.getByRole("table", { name: "Classifica" }).getByRole("row");

async function send(player, button = "Invia") {
  await player.click(button);
  await expect(player.dialog).toBeHidden();
  await player.page.waitForFunction(() => history.state === null);
}

async function sendAs(player, name) {
  await player.page.getByRole("textbox", { name: "Il tuo nome" }).fill(name);
  await send(player);
  return linkIn(await player.page.evaluate(() => window.shared.text));
}

async function playOut(player, won) {
  const { suits } = arrangements.find((each) => each.won === won);
  for (const finish = player.button("Completa in automatico"); !(await finish.isVisible());)
    await player.playByClicks(suits, 1);
  await player.click("Completa in automatico");
}

test("a challenge, its reply and a rematch go between two phones", async ({
  player: anna,
  page,
  browser,
  baseURL,
}) => {
  const other = await browser.newContext({ ...PHONE, baseURL, locale: "it-IT" });
  const bruno = new Player(await other.newPage());
  await Promise.all([page, bruno.page].map(catchSharing));

  await anna.open("?game=rimpiattino&deal=3");
  await playOut(anna, false);
  await anna.click("Sfida");
  await anna.click("Invia");
  await expect(anna.dialog).toContainText("Scrivi il tuo nome");
  await bruno.page.goto(await sendAs(anna, "Anna"));

  await expect(bruno.status).toContainText("Anna ti sfida: ha sistemato 27 carte su 36.");
  await expect(bruno.status).toContainText("Si comincia dalla riserva");
  await expect(bruno.page).toHaveURL(/deal=3#2\w+$/);
  await expectToFitEverywhere(bruno.page);
  await bruno.reload();
  await playOut(bruno, true);
  await expect(bruno.dialog).toContainText("Hai fatto meglio di Anna!");
  await expect(rowsOf(bruno)).toHaveText([/^1Tu Vinto/, /^2Anna 27 carte su 36/]);
  await expectDialogToFit(bruno.page);
  await bruno.click("Sono io");
  await expect(rowsOf(bruno)).toHaveText([/^1Anna \(tu\) Vinto/]);
  await bruno.click("Non sono io");
  await bruno.click("Guarda la sua partita");
  await expect(bruno.page.getByRole("heading", { name: "La partita di Anna" })).toBeVisible();
  await bruno.page.goBack();
  await bruno.click("Rispondi");
  await expect(bruno.button("Copia")).toBeVisible();
  await expectDialogToFit(bruno.page);

  // Anna's tab is still open on the deal, so only its hash changes.
  await page.goto(await sendAs(bruno, "Bruno"));
  await expect(anna.dialog).toContainText("Bruno ha fatto meglio di te.");
  await expect(page).toHaveURL(/deal=3#2\w+$/);
  await anna.click("Rispondi");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await send(anna, "Copia");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /🥇 Bruno: vinto al primo tentativo\n🥈 Anna: 27 carte su 36\n.*\nhttp:\S+deal=3#2\w+$/,
  );
  await anna.click("Classifica");
  await anna.click("Rivincita");
  await expect(anna.status).toContainText("Rivincita con Bruno");
  await expect(page).toHaveURL(/deal=\d{2,}$/);
  await anna.menu("Statistiche");
  await expect(anna.dialog).toContainText("Bruno 0 vinte, 0 pari, 1 persa");
  await other.close();
});
