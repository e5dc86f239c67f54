import { expectDialogToFit, expectToFitEverywhere } from "./fit.ts";
import { expect, knownDeal, test } from "./player.ts";

test.use({ reducedMotion: "reduce" });

async function chooseWays(player, ...ways) {
  await player.click("Regola");
  for (const name of ways) await player.dialog.getByRole("checkbox", { name, exact: true }).check();
}

test("the pile and set suits fit every screen, and a game is won by drag, tap and keys", async ({
  player,
  page,
}) => {
  await player.open("?deal=84");
  await chooseWays(player, "Riserva a mazzetto", "Semi già decisi");
  await expectDialogToFit(page);
  await player.close();
  await player.click("Mazzetto: 4 carte");
  await expectToFitEverywhere(page);

  await player.labelled("In mano:").dragTo(player.button(/mossa possibile/));
  await expect(player.button(/^Fila .*coperta/)).toHaveCount(35);
  await player.click(/mossa possibile/);
  await player.reload();
  await expect(player.button(/^Fila .*coperta/)).toHaveCount(34);
  for (let presses = 0; presses < 40 && (await player.labelled("In mano:").count()); presses++)
    for (const key of ["n", "Enter"]) await page.keyboard.press(key);
  await expect(player.status).toContainText("1 volta su 10");
});

test("neither the markup nor the paper holds a card of the pile", async ({ player, page }) => {
  const { layout } = knownDeal("BCDS loses by one ring of two");
  await player.open();
  await chooseWays(player, "Riserva a mazzetto");
  await player.close();
  async function markup(cards) {
    await player.open(`?layout=${cards.join(".")}`);
    await player.button("Mazzetto: 4 carte").waitFor();
    return page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      // A picture's address changes when its bitmap arrives.
      return ["main", ".printout"].map((part) =>
        document.querySelector(part).innerHTML.replace(/ src="[^"]*"/g, ""),
      );
    });
  }
  expect(await markup([...layout].reverse())).toEqual(await markup(layout));
});
