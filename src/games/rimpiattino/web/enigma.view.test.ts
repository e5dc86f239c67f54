import { expect, test } from "vitest";
import { markupOf, offers, playOn, visit } from "../../../../tests/table.ts";
import { calendarOf, statusOf } from "../../../engine/calendar.ts";
import { winningArrangements } from "../arrangements.ts";
import { FIRST_PUZZLE } from "../enigma/first-puzzle.ts";
import { clashesWithNotes, erasures, isSettled, leadsToRing, stillOpen } from "../enigma/notes.ts";
import { pressCell } from "./enigma/grid.tsx";

/** The cards of the first puzzle with no guide. DCSB wins, and coppe in row 1 close a ring of two. */
const PLAIN = `?game=enigma&layout=${FIRST_PUZZLE.join(".")}`;

const guidance = (app) => app.selection.message.value?.wording() ?? app.views.current.value.guidance();
const tap = (app, row, place) => app.input.tapAt({ row, place });
const press = (app, suit, row) => pressCell(app.table, { suit, row });
const heads = (app) => app.overlay.board.value.rows.map(([{ suit }]) => suit ?? "-").join("");
const choose = (app, suits) =>
  app.play.makeMoves(...[...suits].map((suit, index) => ({ mark: "chosen", suit, row: index + 1 })));

test("a new player is led through the first puzzle, and on to an easy one", async () => {
  const app = await visit("?game=enigma");
  expect(app.play.setup.value.stage).toBe(1);
  const steps = [
    ["tocca il due di coppe", () => tap(app, 3, 3)],
    ["tocca il due di coppe", () => tap(app, 1, 5)],
    ["tocca il cinque di coppe", () => tap(app, 1, 2)],
    ["escludi le coppe dalla fila 1", () => press(app, "C", 1)],
    ["spade", () => press(app, "S", 3)],
    ["ancora", () => press(app, "S", 3)],
    ["bastoni", () => [press(app, "B", 4), press(app, "B", 4)]],
    ["Scegli tu", () => [tap(app, 1, 0), tap(app, 2, 0)]],
    ["Verifica", () => offers(app).Verifica()],
  ];
  for (const [said, act] of steps) {
    expect(guidance(app)).toContain(said);
    act();
  }
  expect([app.play.outcome.value, app.play.session.value.helped]).toEqual(["won", false]);
  await offers(app)["Ora un enigma vero"]();
  expect(app.play.setup.value.level).toBe("easy");
  expect((await app.visit("?game=enigma")).play.setup.value.stage).toBeUndefined();
});

test("the guide outlasts stray taps, and a restart takes it back to its first step", async () => {
  const app = await visit("?game=enigma");
  const first = guidance(app);
  tap(app, 2, 0);
  expect([guidance(app), heads(app)]).toEqual([first, "----"]);
  choose(app, "S");
  expect(guidance(app)).toContain("casella dorata");
  press(app, "S", 1);
  expect(guidance(app)).toBe(first);

  for (const place of [5, 2]) tap(app, 1, place);
  playOn(app, 1);
  app.navigation.restart();
  expect(guidance(app)).toBe(first);

  choose(app, "CDSB");
  await app.views.loadAbouts();
  await app.views.aboutOf(app.play.game.value).pages[0].open();
  expect(guidance(app)).toBe(first);
});

test("in deal 82 no red sign stands on the solution, whatever the notes say", async () => {
  const app = await visit("?game=enigma&deal=82");
  const [solution] = winningArrangements(app.play.setup.value.layout);
  const cells = [...solution].map((suit, index) => ({ suit, row: index + 1 }));
  do app.views.current.value.hint()();
  while (!guidance(app).includes("Verifica"));
  const found = app.play.session.value.memo.ringsFound;
  offers(app)["Cancella la griglia"]();
  choose(app, solution[1]);
  expect(cells.some((cell) => clashesWithNotes(app.play.state.value, found, cell))).toBe(true);
  expect(cells.filter((cell) => leadsToRing(found, cell))).toEqual([]);
  expect(leadsToRing(found, { suit: solution[1], row: 1 })).toBe(true);
});

test("the last hint chooses the suits that it names, and a hint left over from before the win is no help", async () => {
  const app = await visit(PLAIN);
  do app.views.current.value.hint()();
  while (!guidance(app).includes("Verifica"));
  expect(app.play.state.value.chosen.join("")).toBe("DCSB");
  offers(app).Verifica();
  expect(app.play.outcome.value).toBe("won");

  const other = await visit(PLAIN);
  const stale = other.views.current.value.hint();
  choose(other, "DCSB");
  offers(other).Verifica();
  stale();
  expect([other.play.session.value.helped, other.overlay.paths.value]).toEqual([false, []]);
});

test("a restart puts the cards back and keeps the notes, and with no card out it clears the grid", async () => {
  const app = await visit(PLAIN);
  choose(app, "DC");
  press(app, "B", 3);
  playOn(app, 1);
  app.navigation.restart();
  expect([heads(app), app.play.state.value.crossed]).toEqual(["DC--", ["B3"]]);
  app.navigation.restart();
  expect([erasures(app.play.state.value), guidance(app)]).toEqual([[], expect.stringContaining("vuota")]);
  app.input.undoMove();
  expect(erasures(app.play.state.value)).toHaveLength(3);
});

test("one undo takes back the eraser, also after a reload, and one redo makes it again", async () => {
  const first = await visit(PLAIN);
  choose(first, "DC");
  press(first, "B", 3);
  offers(first)["Cancella la griglia"]();
  press(first, "S", 1);
  const app = await first.visit(PLAIN);
  const { undoMove, redoMove } = app.input;
  const notesAfter = (step) => (step(), erasures(app.play.state.value).length);
  expect([undoMove, undoMove, undoMove, redoMove, redoMove].map(notesAfter)).toEqual([0, 3, 2, 3, 0]);
});

test("one undo takes back the suits that the last hint has chosen", async () => {
  const app = await visit(PLAIN);
  do app.views.current.value.hint()();
  while (!guidance(app).includes("Verifica"));
  app.input.undoMove();
  expect(heads(app)).toBe("----");
});

test("the ways left follow the chosen suits, and say so", async () => {
  const app = await visit("?game=enigma");
  const left = () => /<p>(.*?)<\/p>/.exec(markupOf(app, app.views.current.value.Panel))[1];
  press(app, "C", 1);
  expect(left()).toBe("Restano 18 modi su 24");
  app.play.makeMoves({ mark: "chosen", suit: "S", row: 3 }, { mark: "chosen", suit: "B", row: 4 });
  expect(left()).toBe("Con le tue scelte: 1 modo");
});

test.each(["it", "en"])("in deal 28207142 no two hints read alike (%s)", async (lang) => {
  const app = await visit(`?game=enigma&deal=28207142&lang=${lang}`);
  const told = [];
  while (app.play.session.value.moves.length === 0) {
    app.views.current.value.hint()();
    told.push(guidance(app));
  }
  expect(told.filter((words) => /\w+ in (fila|row) \d, \w+ in \d (e|and) \w+ in \d/.test(words))).not.toEqual(
    [],
  );
  expect(new Set(told).size).toBe(told.length);
});

test.each(["deal=7", "level=easy"])("a link with %s skips the first puzzle, for good", async (link) => {
  const app = await visit(`?game=enigma&${link}`);
  expect(app.play.setup.value.stage).toBeUndefined();
  expect((await app.visit("?game=enigma")).play.setup.value.stage).toBeUndefined();
});

test("a chain stops at an open suit, goes on in a row that is tried, and writes no note", async () => {
  const app = await visit(PLAIN);
  press(app, "C", 4);
  tap(app, 1, 5);
  expect(guidance(app)).toContain("Il due di coppe va al posto 2: tocca la fila da provare. Un 5");
  expect([...app.overlay.marks.value.keys()].sort()).toEqual([
    "spot-1-2",
    "spot-1-5",
    "spot-2-2",
    "spot-3-2",
  ]);
  tap(app, 1, 2);
  expect(guidance(app)).toBe("Un anello di 2 carte! Con le coppe in fila 1 non può riuscire.");
  expect(heads(app)).toBe("C---");
  app.selection.clear();
  expect([heads(app), app.overlay.paths.value, app.play.session.value.helped]).toEqual(["----", [], false]);
});

test("an easy puzzle is narrowed to its answer by following pairs of cards, with no help", async () => {
  const app = await visit("?game=enigma&deal=134128686");
  const pairs = "11-12 42-49 42-19 42-29 13-27 13-47 33-47 14-46 34-46 16-35 17-25 18-41 28-41";
  for (const pair of pairs.split(" ")) {
    app.selection.clear();
    for (const [row, place] of pair.split("-")) tap(app, +row, +place);
    expect(guidance(app)).toContain("Un anello di 2 carte");
  }
  const [state, found] = [app.play.state.value, app.play.session.value.memo.ringsFound];
  const unsigned = (row) => [..."BCDS"].filter((suit) => !leadsToRing(found, { suit, row })).join("");
  expect([stillOpen(state, found), [1, 2, 3, 4].map(unsigned).join("")]).toEqual([["BSCD"], "BSCD"]);
  choose(app, "BSCD");
  offers(app).Verifica();
  expect(app.play.session.value.tries).toMatchObject([{ result: "won", setbacks: 0, helped: false }]);
});

test("a ring once seen is known through undo, a restart and a reload", async () => {
  const app = await visit(PLAIN);
  choose(app, "C");
  tap(app, 1, 5);
  app.input.undoMove();
  app.navigation.restart();
  const later = await app.visit(PLAIN);
  choose(later, "C");
  expect(guidance(later)).toContain("Hai già visto un anello con le coppe in fila 1");
});

test("a wrong answer shows its shortest ring and counts once, and too few suits count nothing", async () => {
  const app = await visit(PLAIN);
  choose(app, "CD");
  offers(app).Verifica();
  expect([guidance(app), app.play.session.value.setbacks]).toEqual([
    expect.stringContaining("Prima scegli"),
    0,
  ]);
  choose(app, "CDSB");
  offers(app).Verifica();
  offers(app).Verifica();
  expect(guidance(app)).toContain("le coppe in fila 1 non riesce");
  choose(app, "DCSB");
  offers(app).Verifica();
  expect(app.play.session.value.tries).toMatchObject([
    { result: "lost" },
    { result: "won", try: 2, setbacks: 1, helped: false },
  ]);
});

test("each hint tells another ring, and is help", async () => {
  const app = await visit("?game=enigma&deal=112");
  const told = [1, 2, 3].map(() => (app.views.current.value.hint()(), guidance(app)));
  expect(new Set(told).size).toBe(3);
  for (const words of told) expect(words).toContain("si rubano il posto");
  expect(app.play.session.value.helped).toBe(true);
});

test("with set suits that lose, a hint says to start over, and after a card played by hand to undo", async () => {
  const set = await visit(`${PLAIN}&suits=CDSB`);
  set.views.current.value.hint()();
  expect(guidance(set)).toMatch(/coppe in fila 1.*Ricomincia da capo/);
  set.selection.clear();
  expect(guidance(set)).toContain("Ricomincia da capo");
  const found = set.play.session.value.memo.ringsFound;
  expect(clashesWithNotes(set.play.state.value, found, { suit: "S", row: 3 })).toBe(false);

  const app = await visit(PLAIN);
  tap(app, 0, 1);
  tap(app, 1, 9);
  app.views.current.value.hint()();
  expect(guidance(app)).toMatch(/coppe in fila 1.*Annulla le mosse/);
});

test("with all four suits chosen, a tap on a head frees its row", async () => {
  const app = await visit(PLAIN);
  choose(app, "CDSB");
  tap(app, 2, 0);
  expect(heads(app)).toBe("C-SB");
});

test("a game lost by hand shows its ring, and taps leave its cards alone", async () => {
  const app = await visit("?game=enigma&deal=200&suits=BCDS");
  playOn(app);
  const cards = app.play.state.value;
  for (const place of [0, 1]) tap(app, 1, place);
  expect([app.play.outcome.value, app.overlay.paths.value.length]).toEqual(["lost", 1]);
  expect(guidance(app)).toContain("non può riuscire");
  expect(app.play.state.value).toBe(cards);
});

test("the grid of a game lost with rows still free takes no note, and says why", async () => {
  const others = FIRST_PUZZLE.filter((card) => !/^(1B|10)/.test(card));
  const app = await visit(`?game=enigma&layout=10B.${others.join(".")}.1B.10C.10D.10S`);
  playOn(app);
  expect(app.play.outcome.value).toBe("lost");
  expect(isSettled(app.play.state.value, { suit: "S", row: 4 })).toBe(false);
  press(app, "S", 4);
  expect(guidance(app)).toContain("annulla una mossa");
});

test("a ring found with no note makes a puzzle in progress, begun on that day", async () => {
  const app = await visit("?game=enigma&day=2026-12-25&level=easy", { time: "2026-12-25T23:58" });
  const daily = app.play.setup.value;
  const status = () => statusOf(daily, app.navigation.savesOfDeal(daily), []);
  expect(status()).toBe("fresh");
  app.views.current.value.hint()();
  expect(status()).toBe("playing");
  await app.clock.pass(5 * 60_000);
  choose(app, winningArrangements(daily.layout)[0]);
  offers(app).Verifica();
  expect([...calendarOf(app.store.loadHistory())]).toEqual([["2026-12-25", "done"]]);
});

test("a new game takes back the puzzle whose rings were found, not the one before it", async () => {
  const app = await visit(PLAIN);
  await app.navigation.newGame();
  const studied = app.play.setup.value.deal;
  app.views.current.value.hint()();
  await app.navigation.newGame();
  app.navigation.takeBack();
  expect(app.play.setup.value.deal).toBe(studied);
});
