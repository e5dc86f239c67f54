import { expect, test, vi } from "vitest";
import { rimpiattinoCases } from "../../../../tests/cases.ts";
import { markupOf, offers, playOn, recordsIn, visit } from "../../../../tests/table.ts";
import { cellsOf } from "../../../engine/board.ts";
import { ARRANGEMENTS, winningArrangements } from "../arrangements.ts";
import { stillPossible } from "../ruled-out.ts";
import { tagsOf } from "./result/map.tsx";

const guidance = (app) => app.views.current.value.guidance();

async function lost(query) {
  const app = await visit(query);
  playOn(app);
  await vi.waitFor(() => expect(guidance(app)).toContain("su 36"), { timeout: 20_000 });
  return app;
}

function tiles({ session: { value: save } }) {
  const possible = stillPossible(save.setup.layout, save.tries);
  return ARRANGEMENTS.map((suits) => tagsOf(suits, save, possible, null));
}

const tap = (app, row, place) => app.input.tapAt({ row, place });
const marked = (app, mark) => [...app.overlay.marks.value].filter(([, marks]) => marks.includes(mark));
const faceDown = (app) => cellsOf(app.overlay.board.value).filter(({ look }) => look === "down").length;

test("a wrong tap says why, keeps the selection and changes nothing", async () => {
  const app = await visit("?deal=1");
  tap(app, 1, 5);
  expect(app.selection.message.value.wording()).toContain("Prima scegli una carta");
  tap(app, 0, 2);
  tap(app, 0, 1);
  tap(app, 1, 4);
  expect(app.selection.message.value.wording()).toContain("il cinque di denari va al posto 5");
  expect(app.selection.selected.value).toEqual({ row: 0, place: 1 });
  expect([marked(app, "target").length, faceDown(app)]).toEqual([4, 36]);
  app.changeSettings({ marks: false });
  expect(marked(app, "target")).toEqual([]);
});

test("the guidance names a card's place, unless the player likes to count", async () => {
  const app = await visit("?deal=1&suits=BCDS");
  tap(app, 0, 1);
  expect(guidance(app)).toBe("Metti il cinque di denari in fila 3, posto 5.");
  app.changeSettings({ marks: false });
  expect(guidance(app)).toBe("Metti il cinque di denari al suo posto.");
});

test("quick play takes one tap and can be undone, but a card turned at the last chance cannot", async () => {
  const app = await visit("?deal=1&suits=BCDS", { settings: { quick: true } });
  const counts = [() => tap(app, 0, 1), app.input.undoMove, app.input.redoMove].map(
    (act) => (act(), faceDown(app)),
  );
  expect(counts).toEqual([35, 36, 35]);

  const { layout } = rimpiattinoCases.find(
    ({ note }) => note === "four kings in the reserve and one ring of two",
  );
  const kings = await visit(`?layout=${layout.join(".")}`);
  tap(kings, 4, 9);
  kings.input.undoMove();
  expect([faceDown(kings), kings.selection.message.value.wording()]).toEqual([
    35,
    expect.stringContaining("non si torna indietro"),
  ]);
});

test("a loss offers to try again and to know why, and marks the six and the nine on its map", async () => {
  const app = await lost("?deal=5&suits=BCDS");
  expect(Object.keys(offers(app))).toEqual(["Perché?", "Riprova con altri semi"]);
  const count = (tag) => tiles(app.table).filter((tags) => tags.includes(tag)).length;
  expect(["played", "ruledOut", "nine", "wins"].map(count)).toEqual([1, 6, 9, 0]);
});

test("a loss gives its score, and from the second try the best", async () => {
  const app = await lost("?deal=5&suits=BCDS");
  expect(guidance(app)).toBe("34 carte su 36: per un soffio, ne mancavano 2!");
  app.navigation.retry({ suits: "BCSD" });
  playOn(app);
  expect(guidance(app)).toMatch(/^\d+ carte su 36: .* Il tuo record qui è 34\.$/);
});

test("a ring is told card by card, turns only its own cards, and ends with what it rules out", async () => {
  const app = await lost("?deal=5&suits=BCDS");
  offers(app)["Perché?"]();
  const told = [guidance(app)];
  while (offers(app).Avanti) {
    offers(app).Avanti();
    told.push(guidance(app));
  }
  expect(told).toEqual([
    "Il tre di bastoni dovrebbe stare dove c’è il due di bastoni.",
    "E il due di bastoni dove c’è il tre di bastoni: è un anello chiuso.",
    "Nessuna mossa libera queste 2 carte: con i bastoni in fila 1 non può riuscire.",
  ]);
  offers(app)["Ho capito"]();
  expect(app.overlay.board.value).toEqual(app.play.board.value);
  expect(app.overlay.paths.value).toEqual([]);
  expect(app.play.session.value.helped).toBe(false);
});

test("the middle of a long ring tells itself, and a restart ends the explanation", async () => {
  const app = await lost("?deal=3&suits=BCDS");
  offers(app)["Perché?"]();
  expect(faceDown(app)).toBe(7);
  app.navigation.restart();
  expect([faceDown(app), app.overlay.paths.value, app.overlay.marks.value.size]).toEqual([36, [], 0]);

  const rout = await lost("?deal=100388");
  offers(rout)["Perché?"]();
  while (!guidance(rout).startsWith("E così via")) offers(rout).Avanti();
  await rout.clock.pass(20_000);
  expect(guidance(rout)).toContain("è un anello chiuso");
  expect(rout.overlay.paths.value.flat()).toHaveLength(2);
});

test.each([3, 5])("trying again narrows the map until deal %i is won, with no help", async (deal) => {
  const app = await lost(`?deal=${deal}&suits=BCDS`);
  for (let crossed = 0; app.play.outcome.value === "lost"; playOn(app)) {
    const now = tiles(app.table).filter((tags) => tags.includes("ruledOut")).length;
    expect(now).toBeGreaterThan(crossed);
    crossed = now;
    offers(app)["Riprova con altri semi"]();
  }
  expect([app.play.outcome.value, app.play.session.value.helped]).toEqual(["won", false]);
});

test("deal 100388, lost with no suit in a row, has no arrangement just played and none to try", async () => {
  const app = await lost("?deal=100388");
  expect(tiles(app.table)).toEqual(Array(24).fill(["ruledOut"]));
  expect(guidance(app)).toContain("in nessun modo");
  expect(Object.keys(offers(app))).toEqual(["Perché?"]);
});

test("a hint is there while a card has a choice of rows, and a forced move is no help", async () => {
  const free = await visit("?deal=5");
  free.views.current.value.hint()();
  expect([free.selection.message.value.wording(), free.play.session.value.helped]).toEqual([
    expect.stringContaining("Ho sbirciato"),
    true,
  ]);

  const set = await visit("?deal=5&suits=BCDS");
  expect(set.views.current.value.hint()).toBeNull();
  set.changeSettings({ marks: false });
  set.views.current.value.hint()();
  expect([set.selection.hinted.value.length, set.play.session.value.helped]).toEqual([2, false]);
});

test("in deal 125 the hinted card, once taken, marks the advised place alone", async () => {
  const app = await visit("?deal=125");
  const slotOf = (card) => ({ row: 0, place: app.play.state.value.reserve.indexOf(card) + 1 });
  app.views.current.value.hint()();
  const [from, to] = app.selection.hinted.value;
  expect(from).toEqual(slotOf("6D"));
  const winningRows = winningArrangements(app.play.setup.value.layout).map((suits) => suits.indexOf("D") + 1);
  expect(winningRows).toContain(to.row);

  app.input.tapAt(from);
  expect(marked(app, "target")).toEqual([[`spot-${to.row}-6`, " target hinted"]]);
  expect(marked(app, "hinted")).toEqual(marked(app, "target"));
  expect([guidance(app), app.overlay.tip.value]).toEqual([
    `Metti il sei di denari in fila ${to.row}, posto 6.`,
    null,
  ]);

  app.input.tapAt(slotOf(app.play.state.value.reserve.find((card) => !/^(6D|10)/.test(card))));
  expect([marked(app, "target").length, marked(app, "hinted")]).toEqual([4, []]);
});

test("a hint asked for as the position changes speaks of the new one", async () => {
  const app = await visit("?deal=125");
  const stale = app.views.current.value.hint();
  playOn(app, 1);
  stale();
  for (const at of app.selection.hinted.value)
    expect(app.play.choices.value.flatMap(({ from, to }) => [from, to])).toContainEqual(at);
  playOn(app);
  stale();
  expect(app.selection.hinted.value).toEqual([]);
});

test("the first tip names the place, and the last chance says what it turns", async () => {
  const app = await visit("?deal=1");
  app.input.tapAt({ row: 0, place: 1 });
  const { text } = app.overlay.tip.value;
  expect(text).toBe("Ora tocca il posto 5, nella fila che vuoi: lì andranno i denari.");
  expect(app.i18n.texts.value.withMouse(`${text} Basta un tocco? Toccava, toccala.`)).toMatch(
    /^Ora clicca il posto 5.* un clic\? Toccava, cliccala\.$/,
  );

  const late = await visit("?deal=5&suits=BCDS");
  while (!offers(late)["Ultima chance"]) playOn(late, 1);
  expect(guidance(late)).toContain(`gira le ${late.play.choices.value.length} carte coperte`);
});

test("finishing by itself says so, can be stopped, and goes through the last chance", async () => {
  const app = await visit("?deal=5&suits=BCDS", { prefersStillness: () => false });
  offers(app)["Completa in automatico"]();
  await app.clock.pass(1000);
  expect(guidance(app)).toContain("Metto io");
  offers(app).Ferma();
  const made = app.play.session.value.moves.length;
  await app.clock.pass(1000);
  expect(app.play.session.value.moves).toHaveLength(made);
  offers(app)["Completa in automatico"]();
  await app.clock.pass(20_000);
  expect(app.play.outcome.value).toBe("lost");
});

test("in deal 124 a hint that finds the rows hopeless offers suits that win", async () => {
  const app = await visit("?deal=124");
  for (const [suit, row] of [
    ["B", 1],
    ["S", 4],
  ]) {
    const isOwn = ({ move }) => move.card.endsWith(suit) && move.row === row;
    while (!app.play.choices.value.some(isOwn))
      app.play.makeMoves(app.play.choices.value.find(({ move }) => move.card.endsWith("B")).move);
    app.play.makeMoves(app.play.choices.value.find(isOwn).move);
  }
  app.views.current.value.hint()();
  expect(app.selection.message.value.wording()).toContain("non si vince, ma in altre file sì");
  offers(app)["Riprova con i semi giusti"]();
  playOn(app);
  expect([app.play.outcome.value, app.play.session.value.helped]).toEqual(["won", true]);
});

test("only the first result mentions the ways of the house", async () => {
  const app = await lost("?deal=5&suits=BCDS");
  const panel = () => markupOf(app, app.views.current.value.Panel);
  expect(panel()).toContain("mazzetto");
  offers(app)["Riprova con altri semi"]();
  expect(guidance(app)).toContain("nelle nuove file");
  playOn(app);
  expect(panel()).not.toContain("mazzetto");
});

test("a win with every card turned says so and is counted, and one at the last chance is not", async () => {
  const app = await visit("?deal=1");
  const said = [];
  for (const note of ["BCDS turns all 36 cards", "BCDS wins at the last chance with three cards"]) {
    const { layout } = rimpiattinoCases.find((known) => known.note === note);
    await app.navigation.open({ game: app.play.game.value, layout, options: { suits: "BCDS" } });
    playOn(app);
    await vi.waitFor(() => expect(offers(app)).toHaveProperty("Gli altri modi"), { timeout: 20_000 });
    said.push(guidance(app));
  }
  expect(said).toEqual([expect.stringContaining("1 volta su 10"), ""]);
  await app.views.loadAbouts();
  const { Statistics } = app.views.aboutOf(app.play.game.value);
  const records = recordsIn(await app.openTab());
  expect(markupOf(app, Statistics, { records })).toContain("senza l’ultima chance: 1 su 2.");
  const withOld = [...records, { ...records[0], ending: undefined }];
  expect(markupOf(app, Statistics, { records: withOld })).toContain("1 su 2, da quando");
});
