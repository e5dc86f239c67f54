import { expect, knownDeal, test } from "./player.ts";

const WON = "Solitario riuscito";
const LOST = "Solitario non riuscito";
const ringOfTwo = knownDeal("BCDS loses by one ring of two");

const clicks = {
  play: (player, suits) => player.playByClicks(suits),
  press: (player, name) => player.click(name),
};

const keys = {
  async play(player, suits) {
    const { keyboard } = player.page;
    for (let move; (move = await player.nextMove(suits));) {
      await keyboard.press(String(move.slot));
      const [, row, place] = /Fila (\d), posto (\d)/.exec(
        await player.page.evaluate(() => document.activeElement.ariaLabel),
      );
      for (let i = Math.abs(move.row - row); i > 0; i--)
        await keyboard.press(move.row > row ? "ArrowDown" : "ArrowUp");
      for (let i = Math.abs(move.place - place); i > 0; i--)
        await keyboard.press(move.place > place ? "ArrowRight" : "ArrowLeft");
      await keyboard.press("Enter");
    }
  },
  async press({ page }, name) {
    for (let i = 0; (await page.evaluate(() => document.activeElement.textContent)) !== name; i++) {
      expect(i).toBeLessThan(30);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Space");
  },
};

for (const [means, { play, press }] of Object.entries({ clicks, keys })) {
  test.describe(`by ${means} alone`, () => {
    test("a full win", async ({ player }) => {
      await player.open(knownDeal("BCDS turns all 36 cards").link);
      await play(player, "BCDS");
      await expect(player.status).toContainText(`${WON} al primo tentativo`);
    });

    test("a win at the last chance", async ({ player }) => {
      await player.open(knownDeal("BCDS wins at the last chance with three cards").link);
      await play(player, "BCDS");
      await expect(player.status).not.toContainText("Solitario");
      await press(player, "Ultima chance");
      await expect(player.status).toContainText(WON);
    });

    test("a loss, and a restart that wins with other suits", async ({ player }) => {
      await player.open(ringOfTwo.link);
      await play(player, "BCDS");
      await press(player, "Ultima chance");
      await expect(player.status).toContainText(LOST);
      await press(player, "Ricomincia da capo");
      await play(player, "DCBS");
      if (ringOfTwo.faceDown.DCBS > 0) await press(player, "Ultima chance");
      await expect(player.status).toContainText(`${WON} al secondo tentativo`);
    });
  });
}

test("selecting, and a wrong click that says why and changes nothing", async ({ player }) => {
  await player.open("?game=rimpiattino&deal=1");
  await expect(player.page.locator('[aria-pressed="true"]')).toHaveCount(0);
  await player.place(1, 5).click();
  await expect(player.status).toContainText("Prima scegli una carta");
  await player.reserve(2).click();
  await player.reserve(1).click();
  await player.place(1, 4).click();
  await expect(player.status).toContainText("il cinque di denari va al posto 5");
  await expect(player.reserve(1)).toHaveAttribute("aria-pressed", "true");
  await expect(player.button(/mossa possibile/)).toHaveCount(4);
  await player.click("Annulla scelta");
  await expect(player.reserve(1)).toHaveAttribute("aria-pressed", "false");
  await expect(player.button(/coperta$/)).toHaveCount(36);

  await player.toggle("Segna i posti giusti");
  await player.reserve(1).click();
  await expect(player.button(/mossa possibile/)).toHaveCount(0);
});

test("the markup never holds a face-down card", async ({ player, page }) => {
  const markup = async (layout) => {
    await player.open(`?game=rimpiattino&layout=${layout.join(".")}`);
    return page.locator(".tableau").innerHTML();
  };
  const { layout } = ringOfTwo;
  expect(await markup([...layout.slice(0, 36).reverse(), ...layout.slice(36)])).toBe(await markup(layout));
});

test("quick play, undo, redo, finishing by itself, and turning the last cards one by one", async ({
  player,
}) => {
  await player.open(`${knownDeal("BCDS wins at the last chance with three cards").link}&suits=BCDS`);
  await player.toggle("Gioco rapido");
  await player.reserve(1).click();
  await expect(player.place(1, 2)).toHaveAccessibleName("Fila 1, posto 2: due di bastoni");
  await player.click("Annulla mossa");
  await expect(player.place(1, 2)).toHaveAccessibleName("Fila 1, posto 2: coperta");
  await player.click("Ripeti mossa");
  await player.click("Finisci da solo");
  await expect(player.button("Ultima chance")).toBeVisible();
  for (const left of [3, 2, 1]) {
    await expect(player.button(/coperta$/)).toHaveCount(left);
    await player
      .button(/coperta$/)
      .last()
      .click();
    await expect(player.button("Annulla mossa")).toBeDisabled();
  }
  await expect(player.status).toContainText(WON);
});

test("lose, see the rings, open the map, pick a winning arrangement and win", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(ringOfTwo.link);
  await player.playByClicks("BCDS");
  await player.click("Ultima chance");
  await player.click("Perché?");
  await expect(player.status).toContainText(
    "Queste 2 carte si rubano il posto a vicenda, in un anello chiuso",
  );
  await expect(page.locator(".arrows g")).toHaveCount(2);
  await expect(player.button(/coperta/)).toHaveCount(0);

  await player.click("Cambia i semi");
  await expect(player.button(/appena giocata/)).toHaveAccessibleName(
    "bastoni, coppe, denari, spade; appena giocata",
  );
  await expect(player.button(/sposta tutti i semi/)).toHaveCount(9);
  await expect(player.button(/; (non )?vince/)).toHaveCount(0);
  await player.click("Mostra quali vincono");
  await expect(player.button(/; vince/)).toHaveCount(ringOfTwo.winning.length);
  await player.click(/^denari, coppe, bastoni, spade.*; vince/);
  await expect(page).toHaveURL(/suits=DCBS/);

  await player.reload();
  await player.playByClicks("DCBS");
  if (ringOfTwo.faceDown.DCBS > 0) await player.click("Ultima chance");
  await expect(player.status).toContainText(`${WON} al secondo tentativo`);
  await player.click("Cambia i semi");
  await expect(player.button(/già provata/)).toHaveAccessibleName(/^bastoni, coppe, denari, spade/);
  await player.close();
  expect(await player.statistics()).toMatchObject({ Giocate: "1", Vinte: "0", "Con aiuto": "1 su 1" });
  await player.click("Ricomincia da capo");
  await expect(page.getByRole("img", { name: /seme: libera/ })).toHaveCount(4);
});

test("a hint admits that it looks, and the help stays through restart and reload", async ({
  player,
  page,
}) => {
  await player.open(knownDeal("one winning arrangement").link);
  await player.click("Suggerimento");
  await expect(player.status).toContainText(
    "Ho sbirciato sotto le carte: metti il due di coppe in fila 2, posto 2",
  );
  await player.playByClicks("CDSB", 1);
  await player.click("Suggerimento");
  await expect(player.status).toContainText("con i semi così non si vince");
  await player.click("Ricomincia da capo");
  await player.reload();
  await expect(page.getByRole("banner")).toContainText("con aiuto");
});

test("an Enigma is solved by trying suits and tracing chains", async ({ player, page }) => {
  await player.open(knownDeal("one winning arrangement", "enigma").link);
  await expect(player.button(/da sistemare/)).toHaveCount(36);
  await player.place(1, 1).click();
  await expect(player.status).toContainText("un seme senza fila");
  for (const row of [1, 2, 3]) await player.labelled(`Fila ${row}, seme`).click();
  await expect(page.locator(".arrows")).toBeVisible();
  await player.reload();
  await expect(player.labelled("Fila 2, seme")).toHaveAccessibleName("Fila 2, seme: coppe, in prova");

  await player.playByClicks("BCDS", 1);
  await player.click("Annulla mossa");
  await player.playByClicks("DCSB");
  await expect(player.status).toContainText(WON);
});

test("an untidy layout is played or solved, and a doubled card is named", async ({ player, page }) => {
  const { layout, winning } = ringOfTwo;
  await player.open();
  await player.menu("Gioca la tua smazzata");
  await page.getByRole("textbox").fill(layout.with(5, "9C").join(" "));
  await player.click("Gioca");
  await expect(player.alert).toHaveText(
    "Carte doppie (riga 1): cavallo di coppe (9C). Carte mancanti: cinque di coppe (5C).",
  );

  await page
    .getByRole("textbox")
    .fill(
      `Il tavolo della nonna\r\ncavallo di coppe; a c,\u00a0${layout.slice(2).join(" ,\n").toLowerCase()} # fine`,
    );
  await player.click("Risolvi");
  await expect(player.button(/; vince/)).toHaveCount(winning.length);
  await player.close();
  expect(page.url()).toContain(ringOfTwo.link);
});

test("the page of odds runs its simulation", async ({ player }) => {
  await player.open();
  await player.menu("Le probabilità");
  await player.click("Avvia la simulazione");
  await expect(player.dialog.locator("dl")).toContainText(
    /giocate\d{3}\.\d{3}.*primo tentativo2[45],\d%.*vincere99,[3-6]%/,
  );
});
