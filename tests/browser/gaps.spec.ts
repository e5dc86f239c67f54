import { levelDeals } from "../../src/games/gaps/levels.ts";
import { solveDeal } from "../../src/games/gaps/winnable.ts";
import { expect, test } from "./player.ts";

const WON = "Solitario riuscito";

test("a new player is dealt an easy game, and led through the first endgame", async ({ player, page }) => {
  await player.open("?game=lacune");
  await expect(player.button("Livello: Facile")).toBeVisible();
  await player.click("Impara a giocare");
  await expect(player.status).toContainText("Ogni colonna va dall’asso al re");
  const pointed = player.button(/vuoto, serve .*suggerimento/);
  await expect(async () => {
    if (await pointed.count()) await pointed.click();
    await expect(player.status).toContainText(WON, { timeout: 200 });
  }).toPass({ intervals: [0] });
  await player.click("Prossimo finale");
  await expect(page).toHaveURL(/lacune\/\?stage=2$/);

  await player.reload();
  await player.click("Livello: finale 2");
  await player.click(/^Finali/);
  await expect(player.button(/^Finale 1, .*riuscito$/)).toBeVisible();
  await player.click("Finale 60");
  await expect(page).toHaveURL(/stage=60$/);
});

test("a loss is reviewed, and played again from just before the mistake", async ({ player, page }) => {
  await player.open("?game=buchi&deal=1294271224&suits=CSDB");
  await player.blunder();
  await expect(player.status).toContainText(/Solitario non riuscito.*su 36/);
  await expect(page.getByRole("banner")).not.toContainText("con aiuto");
  await player.click("Rivedi la partita");
  await expect(player.status).toContainText(/Un buon giocatore, da qui, ne sistema circa \d+/);
  const dealt = await player.names(".tableau");
  // A click on a card leaves the arrows to the replay.
  await player.place(1, 5).click();
  await page.keyboard.press("ArrowRight");
  await expect(player.button(/^Mossa 1:.*l’errore/)).toHaveAttribute("aria-current", "step");
  expect(await player.names(".tableau")).not.toEqual(dealt);
  await page.goBack();
  await player.expectScreenToEqualState();
  await player.click("Rivedi la partita");
  await expect(player.button("Riprova da qui")).toBeInViewport({ ratio: 1 });
  await player.click("Riprova da qui");
  await expect(player.status).toContainText("L’errore è stato muovere");
  await player.click("Si può ancora vincere?");
  await expect(player.status).toContainText("Si può ancora vincere.");
  await expect(page.getByRole("banner")).toContainText("con aiuto");
  await player.click("Guarda la soluzione");
  await player.click("Gioco io");
  await player.expectScreenToEqualState();
});

test("Addiction is one tap from Montana, and is remembered, but a link has its own rule", async ({
  player,
  page,
}) => {
  await player.open("?game=buchi&deal=7");
  await player.click(/Cambia gioco/);
  await player.click(/^Montana .*Gaps o Addiction/);
  await expect(page.locator(".tableau .spot")).toHaveCount(52);
  await player.click(/^Regola: Montana, 2 ridistribuzioni/);
  await expect(page).toHaveURL(/addiction\/\?.*level=easy$/);
  await player.followHint();

  await player.click("Ridistribuisci (3)");
  await page.mouse.move(0, 0);
  const redealt = await player.names();
  await player.click("Annulla mossa");
  await player.reload();
  await player.click("Ripeti mossa");
  expect(await player.names()).toEqual(redealt);

  await player.open("?game=montana&deal=8");
  await expect(player.button(/^Regola: Montana/)).toBeVisible();
  await player.click("Nuova partita");
  await expect(player.button(/^Regola: Montana/)).toBeVisible();
  expect((await player.stored())["setting:montanaFill"]).toBe("addiction");
});

test("the game can be won by keyboard and speech alone", async ({ player, page }) => {
  const [{ deal }] = await levelDeals("buchi", "both", "easy");
  const { suits, moves } = solveDeal("buchi", "both", deal, Infinity);
  await page.setViewportSize({ width: 1024, height: 640 });
  await player.open(`?game=buchi&deal=${deal}&fill=both`);
  const focus = page.locator(":focus");
  for (const [i, suit] of [...suits].entries()) {
    await page.keyboard.press(String("BCDS".indexOf(suit) + 1));
    await page.keyboard.press(i === 0 ? "Home" : "ArrowDown");
    await expect(focus).toHaveAccessibleName(new RegExp(`^Fila ${i + 1}, asso: vuoto`));
    await page.keyboard.press("Enter");
  }
  const finish = player.button("Completa la partita");
  for (const { card, row, place } of moves) {
    if (await finish.count()) break;
    await player.place(row, place).press("Space");
    if (await page.locator('.spot[aria-pressed="true"]').count())
      await (await player.spotOf(card)).press("Space");
  }
  await finish.press("Enter");
  await expect(player.status).toContainText(`${WON}! 36 su 36. Senza aiuti`);
  await expect(page.locator(".ghost")).toHaveCount(0);
});

test("pointing at a gap lights its card, and the other way round", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  await player.place(2, 2).hover();
  await expect(page.locator(".lit")).toHaveAccessibleName("Fila 1, posto 7: due di coppe, si può muovere");
  await player.place(1, 7).hover();
  await expect(page.locator(".lit")).toHaveAccessibleName("Fila 2, posto 2: vuoto, serve il due di coppe");
});

test.describe("when the worker fails to load", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("the game says so and stays playable", async ({ player, page, context }) => {
    await context.route("**/worker-*.js", (route) => route.abort());
    await player.open("?game=buchi&deal=7");
    await player.click("Colloca gli assi");
    await expect(player.alert).toContainText("Il risolutore non funziona");
    await player.click(/^Fila 2, posto 2: vuoto, serve/);
    await expect(player.place(2, 2)).toHaveAccessibleName(/: due di coppe/);
    await player.click("Suggerimento");
    await expect(player.status).toContainText("Ora non riesco ad aiutarti");
    await player.click("Nuova partita");
    await expect(page).not.toHaveURL(/deal=7$/);
  });
});
