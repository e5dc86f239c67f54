import { expect, knownDeal, test } from "./player.ts";

const WON = "Solitario riuscito";
const LOST = "Solitario non riuscito";
const ringOfTwo = knownDeal("BCDS loses by one ring of two");

test.use({ reducedMotion: "reduce" });

test("a full win by clicks alone", async ({ player }) => {
  await player.open(knownDeal("BCDS turns all 36 cards").link);
  await player.reserve(1).click();
  await expect(player.reserve(1)).toHaveAttribute("aria-pressed", "true");
  await player.click("Annulla scelta");
  await expect(player.reserve(1)).toHaveAttribute("aria-pressed", "false");
  await player.playByClicks("BCDS");
  await expect(player.status).toContainText(`${WON} al primo tentativo`);
});

test("a win at the last chance by keys alone", async ({ player, page }) => {
  const { keyboard } = page;
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await player.open(knownDeal("BCDS wins at the last chance with three cards").link);
  for (let move; (move = await player.nextMove("BCDS"));) {
    await keyboard.press(String(move.slot));
    const [, row, place] = /Fila (\d), posto (\d)/.exec(await focused());
    for (let i = Math.abs(move.row - row); i > 0; i--)
      await keyboard.press(move.row > row ? "ArrowDown" : "ArrowUp");
    for (let i = Math.abs(move.place - place); i > 0; i--)
      await keyboard.press(move.place > place ? "ArrowRight" : "ArrowLeft");
    await keyboard.press("Enter");
  }
  await expect(player.status).not.toContainText("Solitario");
  for (let i = 0; (await focused()) !== "Ultima chance"; i++) {
    expect(i).toBeLessThan(30);
    await keyboard.press("Tab");
  }
  await keyboard.press("Space");
  await expect(player.status).toContainText(WON);
});

test("the markup never holds a face-down card", async ({ player, page }) => {
  const markup = async (layout) => {
    await player.open(`?game=rimpiattino&layout=${layout.join(".")}`);
    return page.locator(".tableau").innerHTML();
  };
  const { layout } = ringOfTwo;
  expect(await markup([...layout.slice(0, 36).reverse(), ...layout.slice(36)])).toBe(await markup(layout));
});

test("a loss is explained, and its map reveals the winning suits as help and replays those chosen", async ({
  player,
  page,
}) => {
  await player.open(`${ringOfTwo.link}&suits=BCDS`);
  await player.click("Completa in automatico");
  await expect(player.status).toContainText(`${LOST}. 34 carte su 36`);
  await expect(player.button(/^Scegli tu i semi/)).toHaveCount(0);
  for (const name of ["Perché?", "Avanti"]) await player.button(name).press("Enter");
  await expect(page.locator(".arrows g")).toHaveCount(2);

  await player.click(/^Scegli tu i semi/);
  await expect(player.button(/appena giocata/)).toHaveAccessibleName(/^bastoni, coppe, denari, spade;/);
  await expect(player.button(/; (non )?vince/)).toHaveCount(0);
  await player.click("Mostra quali vincono");
  await expect(player.button(/; vince/)).toHaveCount(ringOfTwo.winning.length);
  await player.click(/^denari, coppe, bastoni, spade.*; vince/);
  await player.button("Completa in automatico").press("Enter");
  await expect(player.status).toContainText(`${WON} al secondo tentativo`);
  await expect(page.getByRole("banner")).toContainText("con aiuto");
});

test("a button pressed before it is redrawn does nothing, and the odds are one step from the statistics", async ({
  player,
  page,
}) => {
  await player.open("?game=rimpiattino&deal=5&suits=BCDS");
  await player.click("Completa in automatico");
  await player.button("Perché?").evaluate((why) => {
    [...document.querySelectorAll("button")].find(({ textContent }) => /^Riprova/.test(textContent)).click();
    why.click();
  });
  await expect(player.button(/coperta$/)).toHaveCount(36);
  await expect(page.locator(".app")).toHaveAttribute("data-mood", "playing");

  await player.menu("Statistiche", "Le probabilità");
  for (const name of ["10 partite", "100 partite"]) await player.click(name);
  await expect(player.dialog).toContainText(/Riuscite \d+ su 110:/);
});

test("the first Enigma is solved with its grid, and leads on to an easy one", async ({ player, page }) => {
  const cell = (name) => player.labelled(`${name}:`);
  await player.open("?game=enigma");
  await player.place(1, 5).click();
  await player.place(1, 2).click();
  await expect(cell("Coppe in fila 1")).toHaveAccessibleName("Coppe in fila 1: aperta, porta a un anello");
  await cell("Coppe in fila 1").click();
  for (const name of ["Denari in fila 1", "Coppe in fila 2", "Spade in fila 3", "Bastoni in fila 4"])
    await cell(name).dblclick();
  await player.reload();
  await expect(cell("Coppe in fila 1")).toHaveAccessibleName("Coppe in fila 1: esclusa");
  await expect(cell("Coppe in fila 2")).toHaveAccessibleName("Coppe in fila 2: scelta");
  await player.click("Verifica");
  await expect(player.status).toContainText(WON);
  await player.click("Ora un enigma vero");
  await expect(page.getByRole("banner")).toContainText("Facile");
});

test("Enigma's grid fits a small phone beside the cards, also under a hint", async ({ player, page }) => {
  await player.open("?game=enigma&deal=7");
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  for (const [width, height] of [
    [360, 640],
    [360, 560],
    [320, 568],
    [640, 300],
  ]) {
    await page.setViewportSize({ width, height });
    await player.click("Suggerimento");
    await expect(async () => {
      const others = await boxes("button:not(.note-cell), [role=status] p");
      for (const cell of await boxes(".note-cell, .tray .spot")) {
        expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(24);
        expect([cell.right <= width, cell.bottom <= height]).toEqual([true, true]);
      }
      for (const cell of await boxes(".note-cell"))
        expect(others.filter((other) => overlap(cell, other))).toEqual([]);
    }).toPass({ timeout: 5000 });
  }
});

test("an untidy layout is played or solved, and a doubled card is named", async ({ player, page }) => {
  const { layout, winning } = ringOfTwo;
  await player.open();
  await player.menu("Inserisci le carte");
  await page.getByRole("textbox").fill(layout.with(5, "9C").join(" "));
  await player.click("Gioca");
  await expect(player.alert).toHaveText(
    "Carte doppie (riga 1): cavallo di coppe (9C). Carte mancanti: cinque di coppe (5C).",
  );

  await page
    .getByRole("textbox")
    .fill(
      `Il tavolo della nonna\r\ncavallo di coppe; a c,\u00a0${layout.slice(2).join(" , ").toLowerCase()} # fine`,
    );
  await player.click("Risolvi");
  await expect(player.button(/; vince/)).toHaveCount(winning.length);
  await player.close();
  expect(page.url()).toContain(`rimpiattino/?layout=${ringOfTwo.layout.join(".")}`);
});
