import { NEAPOLITAN } from "../../src/cards/card.ts";
import { dealLayout } from "../../src/games/gaps/deals.ts";
import { arrangementsOf } from "../../src/cards/suits.ts";
import { start } from "../../src/games/gaps/rules.ts";
import { solve } from "../../src/games/gaps/solver/solve.ts";
import { findWinnableDeal, PLAY_NODES, solveDeal } from "../../src/games/gaps/winnable.ts";
import { expect, test } from "./player.ts";

const winnable = (game, fill = "right") =>
  `?game=${game}&deal=${findWinnableDeal(game, fill, 1).deal}&fill=${fill}`;
const isWon = async (player) => (await player.status.textContent()).includes("Solitario riuscito");

for (const [game, fill] of [
  ["lacune", "right"],
  ["buchi", "both"],
]) {
  test(`hints alone win ${game} under ${fill}, across a reload`, async ({ player }) => {
    await player.open(winnable(game, fill));
    for (let hints = 0; !(await isWon(player)); hints++) {
      if (hints === 12) await player.reload();
      await player.followHint();
    }
    await player.expectScreenToEqualState();
  });
}

test("a blocked game is announced, goes back to the last winnable position, and can be watched to a win", async ({
  player,
  page,
}) => {
  await player.open(winnable("buchi"));
  await player.click("Colloca gli assi");
  await expect(page.getByText("Si può ancora vincere")).toBeVisible();
  await expect(page.getByRole("banner")).not.toContainText("con aiuto");
  await player.blunder();
  await expect(player.status).toContainText("Solitario non riuscito");
  await expect(player.button(/vuoto, bloccato/)).toHaveCount(4);
  await expect(page.getByText("Non si può più vincere")).toBeVisible();
  expect(await player.statistics("Buchi")).toMatchObject({ Giocate: "1", Vinte: "0" });

  await player.click("Torna a prima dell’errore");
  await expect(page.getByText("Si può ancora vincere")).toBeVisible();
  await player.click("Guarda la soluzione");
  await player.click("Pausa");
  while (!(await isWon(player))) await player.click("Una mossa");
  expect(await player.statistics("Buchi")).toMatchObject({ Giocate: "0", "Con aiuto": "1 su 1" });
});

test("with a redeal left a blocked game goes on, and the redeal survives undo and reload", async ({
  player,
  page,
}) => {
  await player.open(`${winnable("lacune")}&redeals=1`);
  await player.click("Colloca gli assi");
  await player.blunder();
  await expect(player.status).toContainText("puoi ridistribuire");
  await expect(page.getByText("Non si può più vincere senza ridistribuire")).toBeVisible();
  await player.click("Ridistribuisci (1)");
  await page.mouse.move(0, 0);
  const redealt = await player.names();
  await expect(player.button(/Ridistribuisci/)).toHaveCount(0);
  await player.click("Annulla mossa");
  await player.reload();
  await player.click("Ripeti mossa");
  expect(await player.names()).toEqual(redealt);
});

test("a losing order of the aces is told while it can still be changed", async ({ player, page }) => {
  const { deal } = findWinnableDeal("buchi", "right", 1, "hard");
  const loses = (suits) =>
    solve(start(NEAPOLITAN, dealLayout("buchi", deal), { fill: "right", suits })).verdict === "unwinnable";
  const suits = arrangementsOf(NEAPOLITAN).find(loses);
  await player.open(`?game=buchi&deal=${deal}&suits=${suits}`);
  await expect(page.getByText("Con gli assi così non si vince")).toBeVisible();
  await player.click("Colloca gli assi");
  await expect(page.getByText("Si può ancora vincere")).toBeVisible();
});

test("the game can be won by keyboard and speech alone", async ({ player, page }) => {
  const { deal } = findWinnableDeal("buchi", "left", 1);
  const { suits, moves } = solveDeal("buchi", "left", deal, PLAY_NODES);
  await player.open(`?game=buchi&deal=${deal}&fill=left`);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const goTo = (row, place) =>
    type(
      ...Array(3).fill("ArrowUp"),
      ...Array(row - 1).fill("ArrowDown"),
      "Home",
      ...Array(place).fill("ArrowRight"),
    );
  for (const [i, suit] of [...suits].entries()) {
    await type(String("BCDS".indexOf(suit) + 1));
    await goTo(i + 1, 0);
    await expect(page.locator(":focus")).toHaveAccessibleName(new RegExp(`^Fila ${i + 1}, asso: vuoto`));
    await type("Enter");
  }
  for (const { row, place } of moves) {
    await goTo(row, place);
    await expect(page.locator(":focus")).toHaveAccessibleName(
      new RegExp(`^Fila ${row}, posto ${place}: vuoto, serve il `),
    );
    await type("Space");
  }
  await expect(player.status).toContainText("Solitario riuscito");
});

/** Keeps the solver from starting until the function that it returns is called. */
async function holdSolver(context) {
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await context.route("**/worker-*.js", (route) => isReleased.then(() => route.continue()));
  return release;
}

test("a move cancels the search under way, and the next one is answered", async ({
  player,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    window.answers = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call, ...rest) {
      if (call.path?.[0] === "solve") {
        const index = window.answers.push("waiting") - 1;
        this.addEventListener("message", ({ data }) => {
          if (data.id === call.id) window.answers[index] = data.value?.verdict ?? "cancelled";
        });
      }
      postMessage.call(this, call, ...rest);
    };
  });
  const answers = () => page.evaluate(() => window.answers);
  const release = await holdSolver(context);
  // With its aces free, this deal takes more than the page's whole budget.
  await player.open("?game=lacune&deal=90");
  await expect.poll(answers).toEqual(["waiting"]);
  await player.button(/asso di cuori/).click();
  await player.labelled("Fila 1, asso:").click();
  await expect.poll(answers).toEqual(["waiting", "waiting"]);
  release();
  await expect.poll(async () => (await answers()).slice(0, 2)).toEqual(["cancelled", "unknown"]);
  await expect(player.alert).toHaveCount(0);
});

test("several requests that wait for one search do not act on a position that is gone", async ({
  player,
  context,
}) => {
  const release = await holdSolver(context);
  const { deal } = findWinnableDeal("buchi", "right", 1);
  await player.open(`?game=buchi&deal=${deal}&suits=${solveDeal("buchi", "right", deal, PLAY_NODES).suits}`);
  for (const name of ["Guarda la soluzione", "Guarda la soluzione", "Suggerimento"]) await player.click(name);
  release();
  await player.click("Gioco io");
  await player.expectScreenToEqualState();
});

test("pointing at a gap lights its card, and the other way round", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  await player.place(2, 2).hover();
  await expect(page.locator(".lit")).toHaveAccessibleName("Fila 1, posto 7: due di coppe, si può muovere");
  await player.place(1, 7).hover();
  await expect(page.locator(".lit")).toHaveAccessibleName("Fila 2, posto 2: vuoto, serve il due di coppe");
});

test("the rule is remembered, but a link has its own", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7");
  await player.click("Regola: Destra");
  await page.getByRole("radio", { name: /^Sinistra/ }).check();
  await player.close();
  await expect(page).toHaveURL(/deal=7&fill=left$/);
  await player.open("?game=buchi&deal=8");
  await expect(player.button("Regola: Destra")).toBeVisible();
  await player.click("Nuova partita");
  await expect(player.button("Regola: Sinistra")).toBeVisible();
});

test("a new game from the picker is proven winnable and graded", async ({ player, page }) => {
  await player.open();
  await player.click(/Cambia gioco/);
  await player.click(/^Lacune/);
  await expect(page.getByRole("banner")).toContainText(/facile|media|difficile/);
  await expect(page.getByText("Si può ancora vincere")).toBeVisible();
  await player.toggle("Dimmi se si può ancora vincere");
  await expect(page.getByText("Si può ancora vincere")).toBeHidden();
});

for (const [fate, answer] of [
  ["fails to load", (route) => route.abort()],
  [
    "dies",
    (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: "onmessage = () => { throw new Error('worker died') }",
      }),
  ],
]) {
  test.describe(`when the worker ${fate}`, () => {
    test.use({ expectedErrors: /ERR_FAILED|worker died/ });

    test("the game says so and stays playable", async ({ player, page, context }) => {
      await context.route("**/worker-*.js", answer);
      await player.open("?game=buchi&deal=7");
      await expect(player.alert).toContainText("Il risolutore non funziona");
      await player.click("Colloca gli assi");
      await player.click(/^Fila 2, posto 2: vuoto, serve/);
      await expect(player.place(2, 2)).toHaveAccessibleName(/: due di coppe/);
      await player.click("Suggerimento");
      await expect(player.status).toContainText("Il risolutore non risponde");
      await player.click("Nuova partita");
      await expect(page).not.toHaveURL(/deal=7$/);
    });
  });
}
