import { expect, knownDeal, Player, test } from "./player.ts";

const fullWin = `${knownDeal("BCDS turns all 36 cards").link}&suits=BCDS`;
const saveKey = async (player) => Object.keys(await player.storage()).find((key) => key.includes(":save:"));

async function plant(player, key, text) {
  await player.goBackstage();
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
}

test("a closed tab loses nothing, and the bare address opens the last game", async ({ player, context }) => {
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("SDCB", 5);
  const before = await player.names();
  await player.page.close();
  const next = new Player(await context.newPage());
  await next.open();
  expect(await next.names()).toEqual(before);
  await expect(next.page).toHaveURL(/\?game=rimpiattino&deal=3$/);
});

test("restarts and reloads keep the same cards, and count no game without a move", async ({ player }) => {
  await player.open();
  const dealt = await player.names();
  for (let i = 0; i < 3; i++) {
    await player.click("Ricomincia da capo");
    await player.reload();
  }
  expect(await player.names()).toEqual(dealt);
  await player.click("Nuova partita");
  expect(await player.statistics()).toMatchObject({ Giocate: "0" });
});

test("a win is stored once, at the deciding move, though the tab closes at once", async ({
  player,
  context,
}) => {
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(fullWin);
  await player.button("Finisci da solo").evaluate((button) => {
    // The database never gets its turn.
    IDBDatabase.prototype.transaction = () => ({
      done: new Promise(() => {}),
      store: { get: () => new Promise(() => {}) },
    });
    button.click();
  });
  await player.page.close();
  const next = new Player(await context.newPage());
  await next.open(fullWin);
  await expect(next.status).toContainText("Solitario riuscito");
  await next.reload();
  expect(await next.statistics()).toMatchObject({ Giocate: "1", Vinte: "1" });
});

for (const action of ["Nuova partita", "Ricomincia da capo"]) {
  test(`"${action}" is a loss that can be taken back, also after a reload`, async ({ player }) => {
    await player.open("?game=rimpiattino&deal=3");
    await player.playByClicks("BCDS", 2);
    const before = await player.names();
    await player.click(action);
    expect(await player.statistics()).toMatchObject({ Giocate: "1", Vinte: "0" });
    await player.reload();
    await player.click("Riprendi la partita");
    expect(await player.names()).toEqual(before);
    expect(await player.statistics()).toMatchObject({ Giocate: "0" });
  });
}

test("after the next move the loss stands, and playing the old game on is another try", async ({
  player,
}) => {
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(fullWin);
  await player.playByClicks("BCDS", 2);
  await player.click("Nuova partita");
  await player.playByClicks("BCDS", 1);
  await player.open(fullWin);
  await player.click("Finisci da solo");
  await expect(player.status).toContainText("riuscito al secondo tentativo");
  expect(await player.statistics()).toMatchObject({ Giocate: "2", Vinte: "1", "Vittorie di fila": "0" });
});

test("a game that was played on elsewhere can no longer be taken back", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 1);
  await player.click("Nuova partita");
  const fresh = new URL(page.url()).search;
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 1);
  await player.open(fresh);
  await expect(player.button("Riprendi la partita")).toHaveCount(0);
});

test("a restart that lands on another game in progress can give it back", async ({ player }) => {
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 3);
  await player.open("?game=rimpiattino&deal=3&suits=SDCB");
  await player.click("Ricomincia da capo");
  await expect(player.button(/coperta/)).toHaveCount(36);
  await player.click("Riprendi la partita");
  await expect(player.button(/coperta/)).toHaveCount(33);
});

test("trying another rule and returning keeps the daily deal, its moves and a clean record", async ({
  player,
  page,
}) => {
  await player.open("?game=buchi&day=2026-01-01");
  await player.click("Colloca gli assi");
  await player
    .button(/si può muovere/)
    .first()
    .click();
  const before = await player.names();
  await player.click("Regola: Destra");
  for (const name of [/^Sinistra/, /^Destra/]) await page.getByRole("radio", { name }).check();
  await player.close();
  await expect(page).toHaveURL(/day=2026-01-01$/);
  expect(await player.names()).toEqual(before);
  expect(await player.statistics("Buchi")).toMatchObject({ Giocate: "0" });
});

test("a link leaves the game in progress among the unfinished ones", async ({ player }) => {
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 2);
  await player.open("?game=lacune&deal=9");
  await player.menu("Partite in sospeso");
  await player.click(/^Rimpiattino, n\. 3 2 mosse/);
  await expect(player.button(/coperta/)).toHaveCount(34);
});

test("a bad link says what is wrong, as text, and destroys nothing", async ({ player }) => {
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 2);
  await player.open("?game=rimpiattino&deal=<b>tre</b>");
  await expect(player.alert).toContainText(
    '"deal=<b>tre</b>"). Il numero della partita va da 1 a 4294967295',
  );
  await expect(player.button(/coperta/)).toHaveCount(34);
});

for (const [fault, spoil] of Object.entries({
  "cut short": (text) => text.slice(0, 99),
  "with an illegal move": (text) => text.replace('"place":', '"place":1'),
})) {
  test(`a save ${fault} is set aside`, async ({ player }) => {
    await player.open("?game=rimpiattino&deal=3");
    await player.playByClicks("BCDS", 2);
    const key = await saveKey(player);
    const damaged = spoil((await player.storage())[key]);
    await plant(player, key, damaged);
    await player.open("?game=rimpiattino&deal=3");
    await expect(player.alert).toContainText("danneggiato");
    await player.playByClicks("BCDS", 1);
    expect(Object.values(await player.storage())).toContain(damaged);
  });
}

test("settings from a newer release are never overwritten", async ({ player }) => {
  const newer = '{"app":"rimpiattino","version":99,"data":{}}';
  await plant(player, "rimpiattino:settings", newer);
  await player.open();
  await expect(player.alert).toContainText("versione più recente");
  await player.toggle("Gioco rapido");
  expect((await player.storage())["rimpiattino:settings"]).toBe(newer);
});

for (const [fault, script] of Object.entries({
  refused: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
})) {
  test(`${fault} storage is reported once, and play goes on`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.open(fullWin);
    await expect(player.alert).toContainText("non riesce a salvare");
    await player.click("Chiudi");
    await player.click("Finisci da solo");
    await expect(player.status).toContainText("Solitario riuscito");
    expect(await player.statistics()).toMatchObject({ Vinte: "1" });
    await expect(player.alert).toHaveCount(0);
  });
}

test("two tabs keep both results, and follow each other on one table", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await player.open(fullWin);
  await other.open("?game=enigma&deal=7&suits=BCDS");
  await Promise.all([player.click("Finisci da solo"), other.click("Finisci da solo")]);
  for (const tab of [player, other]) await expect(tab.status).toContainText("Solitario");
  expect([(await other.statistics()).Giocate, (await player.statistics("Enigma")).Giocate]).toEqual([
    "1",
    "1",
  ]);

  for (const tab of [player, other]) await tab.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 2);
  await expect(other.button(/coperta/)).toHaveCount(34);
});

test("the clock stops while the page is hidden, and can be hidden", async ({ player, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.install();
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 1);
  await page.clock.fastForward("10:00");
  await setHidden(true);
  await page.clock.fastForward("30:00");
  await setHidden(false);
  await player.reload();
  await expect(page.getByRole("timer")).toHaveText(/^1\d:/);
  await player.toggle("Mostra il tempo");
  await expect(page.getByRole("timer")).toHaveCount(0);
});

test.describe("in Rome", () => {
  test.use({ timezoneId: "Europe/Rome" });

  test("the deal of the day changes at midnight in an open tab", async ({ player, page }) => {
    await page.clock.install({ time: new Date("2026-10-25T22:30:00Z") });
    await player.open("?game=lacune&day=2026-10-26");
    await expect(player.alert).toContainText("non è ancora arrivato");
    await player.menu("Partita del giorno");
    await expect(page.getByLabel("Giorno", { exact: true })).toHaveValue("2026-10-25");
    await page.clock.fastForward("31:00");
    await expect(page.getByLabel("Giorno", { exact: true })).toHaveValue("2026-10-26");
    await player.click("Giorno prima");
    await player.click(/^Buchi/);
    await expect(page).toHaveURL(/game=buchi&day=2026-10-25$/);
  });
});

test("a shared result spoils nothing", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("?game=rimpiattino&deal=3&suits=CSBD");
  await player.click("Finisci da solo");
  if (await player.button("Ultima chance").count()) await player.click("Ultima chance");
  await player.click("Condividi");
  await expect(player.status).toContainText("Link copiato");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Rimpiattino, n\. 3: riuscito al primo tentativo\. E a te\? http:\S+\/\?game=rimpiattino&deal=3$/,
  );
});
