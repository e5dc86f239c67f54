import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { rimpiattinoCases } from "../../../../../tests/cases.ts";
import { phone, rankingIn, send } from "../../../../../tests/phones.ts";
import { offers, playOn, recordsIn, visit } from "../../../../../tests/table.ts";
import { cardName } from "../../../../cards/names.ts";
import { LayoutReader } from "../../../../cards/notation/read.ts";
import { preferredOptions } from "../../../../engine/settings.ts";
import { typedSetup } from "../../../../engine/typed.ts";
import { ARRANGEMENTS, playArrangement } from "../../arrangements.ts";
import { rimpiattinoLayout } from "../../deals.ts";
import { rimpiattino } from "../../game.ts";
import { rowHint } from "../../hint.ts";
import { ringsOfLoss } from "../../ruled-out.ts";
import { decidedByChance } from "../rimpiattino.about.tsx";
import { chooseWays } from "../ways/choose.ts";

const [PILE, HAND] = [1, 2].map((place) => ({ row: 0, place }));
const HOME = { pile: true, setsSuits: true };

const view = (app) => app.views.current.value;
const said = (app) => app.selection.message.value?.wording() ?? view(app).guidance();
const tray = (app) => app.overlay.board.value.tray.map(({ card, caption }) => card ?? caption);
const linkTo = (layout) => `?layout=${layout.join(".")}`;
const caseOf = (note) => rimpiattinoCases.find((known) => known.note === note).layout;

async function loaded(visiting) {
  const app = await visiting;
  await vi.waitFor(() => expect(tray(app)).not.toEqual([]), { interval: 2, timeout: 20_000 });
  return app;
}
const withPile = (query, settings = {}) => loaded(visit(query, { settings: { pile: true, ...settings } }));

/** One tap, made from what is on screen. Returns false once the game has ended. */
function tapOn(app, suits) {
  if (app.play.outcome.value !== "playing") return false;
  const choices = app.shown.choices.value;
  const own = choices.find(({ move }) => move?.card?.endsWith(suits[move.row - 1]));
  app.input.tapAt((own ?? choices[0]).to);
  return true;
}

/** All that is drawn, said or offered. */
const screenOf = (app) => [
  app.overlay.board.value,
  [...app.overlay.marks.value],
  app.shown.choices.value,
  [said(app), view(app).lastMove(), app.overlay.tip.value],
  view(app).mood(),
  !!view(app).hint(),
  Object.keys(offers(app)),
];

test("a card is turned from the pile and played with one tap, and a king is laid aside after a pause", async () => {
  const app = await withPile("?deal=1&suits=BCDS");
  expect(tray(app)).toEqual(["4 carte", "niente", ...Array(4).fill("non è uscito")]);
  app.input.tapAt({ row: 3, place: 5 });
  expect(said(app)).toBe("Prima gira una carta del mazzetto.");
  app.input.tapAt(PILE);
  expect([tray(app).slice(0, 2), said(app)]).toEqual([
    ["3 carte", "5D"],
    "Metti il cinque di denari in fila 3, posto 5.",
  ]);
  app.input.tapAt(PILE);
  expect(said(app)).toContain("Hai in mano il cinque di denari");
  app.input.tapAt({ row: 3, place: 4 });
  expect(said(app)).toContain("il cinque di denari va al posto 5");
  app.selection.clear();
  app.input.dropAt(HAND, { row: 3, place: 5 });
  expect(tray(app)[1]).toBe(app.play.setup.value.layout[22]);
  app.input.undoMove();
  expect(tray(app).slice(0, 2)).toEqual(["3 carte", "5D"]);

  while (!tray(app)[1].startsWith("10")) tapOn(app, "BCDS");
  const king = tray(app)[1];
  expect(said(app)).toContain("È il primo");
  await app.clock.pass(2000);
  expect(tray(app).slice(0, 4)).toEqual(["3 carte", "niente", king, "non è uscito"]);
});

test("four kings in the pile come out one by one, and only then is there a last chance", async () => {
  const app = await withPile(linkTo(caseOf("four kings in the reserve and one ring of two")));
  for (const count of ["primo", "secondo", "terzo", "quarto"]) {
    app.input.tapAt({ row: 1, place: 1 });
    expect([offers(app)["Ultima chance"], app.play.session.value.moves]).toEqual([undefined, []]);
    app.input.tapAt(PILE);
    expect(said(app)).toContain(`È il ${count}`);
  }
  expect(view(app).mood()).not.toContain("last-chance");
  await app.clock.pass(3000);
  expect([said(app), Object.keys(offers(app))]).toEqual([
    expect.stringMatching(/^Quattro re/),
    ["Ultima chance"],
  ]);
});

test("the reserve never shows while the pile loads", async () => {
  const app = await visit("?deal=1");
  chooseWays(app.table, { pile: true });
  expect([tray(app), app.shown.choices.value, said(app)]).toEqual([[], [], ""]);
});

const anyDeal = fc.integer({ min: 1, max: 2 ** 32 - 1 });
const anySuits = fc.constantFrom(...ARRANGEMENTS);

test("under every way a deal has the same moves, hints, result, rings and record", () =>
  fc.assert(
    fc.asyncProperty(anyDeal, anySuits, fc.boolean(), fc.boolean(), async (deal, suits, pile, setsSuits) => {
      const app = await loaded(visit(`?deal=${deal}`, { settings: { pile, setsSuits, suitOrder: suits } }));
      const plain = await visit(`?deal=${deal}`);
      const { layout } = app.play.setup.value;
      expect(layout).toEqual(rimpiattinoLayout(deal));
      while (app.play.outcome.value === "playing") {
        const { card } = app.shown.choices.value[0].move ?? {};
        const [own, usual] = [app, plain].map(({ play }) => rowHint(layout, play.state.value, card ?? null));
        if (card && !setsSuits) expect(own).toEqual(usual);
        if (card && !pile) app.input.tapAt(app.shown.choices.value[0].from);
        tapOn(app, suits);
        const unseen = app.play.session.value.moves.slice(plain.play.session.value.moves.length);
        if (unseen.length > 0 && plain.play.outcome.value === "playing") plain.play.makeMoves(...unseen);
      }
      // A suit that no move has reached is still free under the default, and may do better in another row.
      fc.pre(!setsSuits || plain.play.state.value.heads.filter(Boolean).length >= 3);
      const [own, usual] = [app, plain].map((each) => {
        const [{ result, score, moves, ending, try: number, setSuits }] = recordsIn(each);
        const rings = result === "lost" && ringsOfLoss(layout, each.play.state.value.heads);
        return [result, score, moves, ending, number, setSuits, rings, decidedByChance(recordsIn(each))];
      });
      expect(own).toEqual(usual);
      if (setsSuits) expect(own[0] === "won").toBe(playArrangement(layout, suits).won);
    }),
    { numRuns: 12 },
  ));

test("a daily is the same deal under every way, and its challenge carries a result and sets no suits", () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 20, max: 25 }), anySuits, anySuits, async (date, hers, his) => {
      const link = `?game=rimpiattino&day=2026-12-${date}&level=easy`;
      const atHome = (suitOrder) => ({ settings: { ...HOME, suitOrder } });
      const anna = await loaded(phone("Anna", link, atHome(hers)));
      while (tapOn(anna, hers));
      const sent = (await send(anna)).link;
      const [bruno, carla] = [await loaded(phone("Bruno", sent, atHome(his))), await phone("Carla", sent)];
      expect(carla.play.setup.value).toEqual((await visit(link)).play.setup.value);
      expect(bruno.play.setup.value).toEqual({ ...carla.play.setup.value, options: { suits: his } });
      while (tapOn(bruno, his));
      carla.navigation.retry({ suits: his });
      playOn(carla);
      expect(rankingIn(bruno)).toHaveLength(2);
      expect(rankingIn(bruno).sort()).toEqual(
        rankingIn(carla)
          .map((line) => line.replace("Carla", "Bruno"))
          .sort(),
      );
    }),
    { numRuns: 4 },
  ));

test("the screen tells nothing of the cards in the pile", () =>
  fc.assert(
    fc.asyncProperty(anyDeal, anySuits, fc.boolean(), fc.nat(40), async (deal, suits, setsSuits, taps) => {
      const settings = { setsSuits, suitOrder: suits };
      const layout = rimpiattinoLayout(deal);
      const app = await withPile(linkTo(layout), settings);
      for (let i = 0; i < taps; i++) tapOn(app, suits);
      const left = parseInt(tray(app)[0]);
      fc.pre(left > 0);
      // The same game so far, but the pile's cards have changed places with face-down ones.
      const down = app.play.state.value.faces.flatMap((face, index) => (face === "down" ? index : []));
      const other = [...layout];
      down
        .slice(0, left)
        .forEach((index, i) => ([other[index], other[39 - i]] = [layout[39 - i], layout[index]]));
      const twin = await withPile(linkTo(other), settings);
      for (let i = 0; i < taps; i++) tapOn(twin, suits);
      expect(screenOf(twin)).toEqual(screenOf(app));
      const names = layout.slice(40 - left).map((card) => cardName(rimpiattino.deck, card, "it"));
      for (const at of [
        { row: 1, place: 1 },
        { row: 0, place: 3 },
      ]) {
        if (app.shown.choices.value.some(({ to }) => to.row === at.row && to.place === at.place)) continue;
        app.input.tapAt(at);
        expect(names.filter((name) => said(app).includes(name))).toEqual([]);
      }
    }),
    { numRuns: 12 },
  ));

test("a save opens under either way, in whatever order its reserve was played", () =>
  fc.assert(
    fc.asyncProperty(anyDeal, anySuits, fc.array(fc.nat(), { maxLength: 25 }), async (deal, suits, picks) => {
      const open = await visit(`?deal=${deal}&suits=${suits}`);
      for (const pick of picks) {
        const choices = open.play.choices.value;
        if (choices.length > 0) open.play.makeMoves(choices[pick % choices.length].move);
      }
      open.changeSettings({ pile: true });
      const app = await loaded(open.visit());
      expect(app.play.session.value.moves).toEqual(open.play.session.value.moves);
      while (tapOn(app, suits));
      app.changeSettings({ pile: false });
      const { won } = playArrangement(app.play.setup.value.layout, suits);
      expect((await app.visit()).play.outcome.value).toBe(won ? "won" : "lost");
    }),
    { numRuns: 8 },
  ));

test("a hint speaks only of the card in hand", async () => {
  const app = await withPile("?deal=1");
  expect(view(app).hint()).toBeNull();
  app.input.tapAt(PILE);
  view(app).hint()();
  const [from, to] = app.selection.hinted.value;
  expect([from, said(app)]).toEqual([HAND, expect.stringContaining(`cinque di denari in fila ${to.row}`)]);
  expect([...app.overlay.marks.value]).toEqual([[`spot-${to.row}-5`, " target hinted"]]);
});

test("set suits hold on a link, a daily, a new game and a restart, but not in Enigma nor over a link's own", async () => {
  const app = await visit("?day=2026-12-25", { settings: { setsSuits: true } });
  const suits = (own = app) => own.play.setup.value.options.suits;
  const plain = await visit("?day=2026-12-25");
  expect(app.play.setup.value).toEqual({ ...plain.play.setup.value, options: { suits: "DCSB" } });
  app.navigation.retry({ suits: "BCDS" });
  playOn(app, 1);
  expect(suits(await app.visit("?day=2026-12-25"))).toBe("BCDS");
  app.navigation.restart();
  expect(suits()).toBe("DCSB");
  await app.navigation.newGame();
  expect(suits()).toBe("DCSB");
  const others = ["?deal=9", "?deal=10&suits=SDCB", "?game=enigma&deal=7"];
  const opened = [];
  for (const link of others) opened.push(suits(await app.visit(link)));
  expect(opened).toEqual(["DCSB", "SDCB", null]);
  const typed = `suits BCDS\n${rimpiattinoLayout(3).join(" ")}`;
  const usual = preferredOptions(rimpiattino, app.settings.value);
  expect(
    typedSetup(rimpiattino, new LayoutReader(rimpiattino, app.games).read(typed), usual).options.suits,
  ).toBe("BCDS");
});

test("set suits reach a table that has no move yet, and otherwise wait for the next try", async () => {
  const app = await visit("?deal=1");
  const after = (changes) => (chooseWays(app.table, changes), app.play.setup.value.options.suits);
  expect([{ setsSuits: true }, { suitOrder: "BCDS" }, { setsSuits: false }].map(after)).toEqual([
    "DCSB",
    "BCDS",
    null,
  ]);
  playOn(app, 1);
  expect(after({ setsSuits: true })).toBeNull();
  expect((await app.visit("?deal=1")).play.session.value.moves).toHaveLength(1);
  expect(recordsIn(app)).toEqual([]);
});

test("the chart against chance counts the player's own suits, and not those of a link", async () => {
  const app = await visit("?deal=5", { settings: HOME });
  playOn(app);
  playOn(await app.visit("?deal=6&suits=BCDS"));
  expect([recordsIn(app).length, decidedByChance(recordsIn(app)).length]).toEqual([2, 1]);
});
