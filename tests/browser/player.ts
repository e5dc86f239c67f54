import { test as base, expect } from "@playwright/test";
import { cardName } from "../../src/cards/names.ts";
import { addressOf } from "../../src/engine/address.ts";
import { cellsOf } from "../../src/engine/board.ts";
import { printLink } from "../../src/engine/link.ts";
import { resume, stateOf } from "../../src/engine/session.ts";
import { decodeSave } from "../../src/engine/storage/save.ts";
import { startsWithTwos } from "../../src/games/gaps/position.ts";
import { GAMES } from "../../src/games/index.ts";
import { rimpiattinoCases } from "../cases.ts";

export { expect };

const RANKS = "asso due tre quattro cinque sei sette fante cavallo re".split(" ");

export function knownDeal(note, game = "rimpiattino") {
  const known = rimpiattinoCases.find((other) => other.note === note);
  return { ...known, link: `?game=${game}&layout=${known.layout.join(".")}` };
}

/** Plays as a person does, by the names of things. */
export class Player {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
  }

  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  click = (name) => this.button(name).click();
  labelled = (start) => this.page.locator(`button[aria-label^="${start}"]`);
  place = (row, place) => this.labelled(`Fila ${row}, posto ${place}:`);
  reserve = (slot) => this.labelled(`Riserva ${slot}:`);
  spotOf = async (card) => {
    const piece = await this.page.locator(`.card:has([data-card="${card}"])`).getAttribute("id");
    return this.page.locator(`#${piece.replace("piece", "spot")}`);
  };
  names = (within = "") =>
    this.page
      .locator(`${within} .spot[aria-label]`)
      .evaluateAll((spots) => spots.map((spot) => spot.ariaLabel));

  /** What the database holds, by key, but for the history. */
  stored = () =>
    this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("rimpiattino"));
      const items = database.transaction("data").objectStore("data");
      const [keys, entries] = await Promise.all([items.getAllKeys(), items.getAll()].map(result));
      database.close();
      const rows = keys.map((key, i) => [key, entries[i]]).filter(([key]) => !key.startsWith("history:"));
      return Object.fromEntries(rows.map(([key, entry]) => [key, JSON.parse(entry.replace(/^\d+:/, ""))]));
    });

  async open(link = "") {
    await this.page.goto(`./${link}`);
    await this.status.waitFor();
  }

  /** Goes to a page of the game's origin that is not the game, to set up its storage undisturbed. */
  async goBackstage() {
    await this.page.route("**/backstage", (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto("./backstage");
  }

  async reload() {
    await this.page.reload();
    await this.status.waitFor();
  }

  async menu(...entries) {
    await this.click("Menu");
    for (const name of entries) await this.dialog.getByRole("button", { name }).click();
    await this.dialog.getByRole("heading", { name: entries.at(-1) }).waitFor();
  }

  async close() {
    await this.dialog.getByRole("button", { name: /^(Chiudi|Close)$/ }).click();
    await this.page.waitForFunction(() => history.state === null);
  }

  async toggle(setting) {
    await this.menu("Impostazioni");
    await this.dialog.getByRole("checkbox", { name: setting }).click();
    await this.close();
  }

  /** The first reserve card that is no king, with the place that these suits give it. */
  async nextMove(suits) {
    const cards = (await this.names(".tray")).map((name) => /: (\w+) di (\w)/.exec(name));
    const slot = cards.findIndex(([, rank]) => rank !== "re");
    if (slot < 0) return null;
    const [, rank, suit] = cards[slot];
    return { slot: slot + 1, row: suits.indexOf(suit.toUpperCase()) + 1, place: RANKS.indexOf(rank) + 1 };
  }

  async playByClicks(suits, count = Infinity) {
    for (let move; count-- > 0 && (move = await this.nextMove(suits));) {
      await this.reserve(move.slot).click();
      const place = this.place(move.row, move.place);
      await place.click();
      await expect(place).not.toHaveAccessibleName(/coperta/);
    }
  }

  async followHint() {
    await this.click("Suggerimento");
    await expect(this.status).toContainText("Per vincere");
    const [, card, row, place] =
      /metti (?:il |la |l’)(.+) in (?:testa alla )?(?:fila|colonna) (\d)(?:, posto (\d+))?[.:]/.exec(
        await this.status.textContent(),
      );
    const to = place ? this.place(row, place) : this.labelled(`Fila ${row}, asso:`);
    await expect(to).toHaveAccessibleName(/suggerimento/);
    await this.page.locator(`button[aria-label*=": ${card}"]`).click();
    if (await this.page.locator('.spot[aria-pressed="true"]').count()) await to.click();
  }

  /** Takes the first move on offer until there is none. */
  async blunder() {
    const movable = this.page.locator('[aria-label*="si può muovere"]');
    await movable.first().waitFor();
    while (await movable.count()) await movable.first().click();
  }

  async statistics(game = "Rimpiattino") {
    await this.menu("Statistiche");
    await this.dialog.getByRole("radio", { name: game }).check();
    const pairs = await this.dialog
      .locator("dl div")
      .evaluateAll((all) => all.map(({ children }) => [...children].map((child) => child.textContent)));
    await this.close();
    return Object.fromEntries(pairs);
  }

  /** The screen shows just what the stored moves of the table in the address lead to. */
  async expectScreenToEqualState() {
    await expect(async () => {
      const { address, shown } = await this.page.evaluate(() => ({
        address: location.pathname + location.search,
        shown: [...document.querySelectorAll(".spot[aria-label]")].map((spot) => {
          const card = document.querySelector(`.card#${spot.id.replace("spot", "piece")}`);
          const offset = (element) => [
            element.offsetLeft + element.offsetWidth / 2,
            element.offsetTop + element.offsetHeight / 2,
          ];
          const isOverSpot = () =>
            spot.contains(card) || offset(card).every((centre, i) => Math.abs(centre - offset(spot)[i]) < 2);
          const isAtRest =
            !card || (getComputedStyle(card).opacity === "1" && !card.style.transform && isOverSpot());
          return [
            spot.id,
            [
              /: ([^,]+)/.exec(spot.ariaLabel)[1],
              card?.querySelector(".face")?.dataset.card ?? null,
              isAtRest,
            ],
          ];
        }),
      }));
      const stored = await this.stored();
      const session = resume(decodeSave(GAMES, stored[stored.last]));
      const { setup } = session;
      expect(`/${addressOf(printLink(setup), GAMES, "it")}`).toBe(address);
      const cells = cellsOf(setup.game.board(stateOf(session))).filter(
        ({ card, look }) => card || look === "down",
      );
      const onScreen = Object.fromEntries(shown);
      const acesAside = startsWithTwos(setup.options.fill) ? 4 : 0;
      expect(cells).toHaveLength(setup.layout.length - acesAside);
      expect(await this.page.locator("main .card").count()).toBe(cells.length);
      for (const { at, card } of cells) {
        const name = card ? cardName(setup.game.deck, card, "it") : "coperta";
        expect(onScreen[`spot-${at.row}-${at.place}`]).toEqual([name, card, true]);
      }
    }).toPass({ timeout: 20_000 });
  }
}

/** Every test also fails on an error in the console, and on a request to another host. */
export const test = base.extend({
  expectedErrors: [/^$/, { option: true }],
  player: async ({ page, context, expectedErrors }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on(
      "request",
      (request) =>
        /^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await use(new Player(page));
    expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});
