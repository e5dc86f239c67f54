import { montana } from "../../src/games/gaps/game.ts";
import { expect, test } from "./player.ts";

test("a link's layout needs no CSV parser, and the box offers the table with the redeals left", async ({
  player,
  page,
}) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasParser = async () =>
    (await Promise.all(scripts)).some((text) => text.includes("CSV_QUOTE_NOT_CLOSED"));
  await player.open(`?game=montana&layout=${montana.deal(3).join(".")}`);
  await player.click("Ridistribuisci (2)");
  await expect(player.button("Ridistribuisci (1)")).toBeVisible();
  expect(await hasParser()).toBe(false);

  const table = await player.names(".tableau");
  await player.menu("Inserisci le carte");
  expect(await hasParser()).toBe(true);
  await expect(page.getByRole("textbox")).toHaveValue(/^fill montana, redeals 1\n/);
  await expect(player.dialog).not.toContainText(/\bass[io]\b/);
  await player.click("Gioca");
  await expect(page).toHaveURL(/redeals=1/);
  expect(await player.names(".tableau")).toEqual(table);
});
