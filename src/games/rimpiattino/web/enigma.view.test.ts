import { expect, test } from "vitest";
import { offers, playOn, visit } from "../../../../tests/table.ts";
import { calendarOf, statusOf } from "../../../engine/calendar.ts";
import { winningArrangements } from "../arrangements.ts";
import { FIRST_PUZZLE } from "../first-puzzle.ts";
import { isSettled, leadsToRing, stillOpen } from "../notes.ts";
import { pressCell } from "./enigma/grid.tsx";

/** The cards of the first puzzle with no guide. DCSB wins, and coppe in row 1 close a ring of two. */
const PLAIN = `?game=enigma&layout=${FIRST_PUZZLE.join(".")}`;

const guidance = (table) => table.message.value?.wording() ?? table.view.value.guidance();
const tap = (table, row, place) => table.tapAt({ row, place });
const press = (table, suit, row) => pressCell(table, { suit, row });
const heads = (table) => table.shownBoard.value.rows.map(([{ suit }]) => suit ?? "-").join("");
const choose = (table, suits) =>
  table.makeMoves(...[...suits].map((suit, index) => ({ mark: "chosen", suit, row: index + 1 })));

test("a new player is led through the first puzzle, and on to an easy one", async () => {
  const table = await visit("?game=enigma");
  expect(table.setup.value.stage).toBe(1);
  const steps = [
    ["tocca il due di coppe", () => tap(table, 3, 3)],
    ["tocca il due di coppe", () => tap(table, 1, 5)],
    ["tocca il cinque di coppe", () => tap(table, 1, 2)],
    ["escludi le coppe dalla fila 1", () => press(table, "C", 1)],
    ["spade", () => press(table, "S", 3)],
    ["ancora", () => press(table, "S", 3)],
    ["bastoni", () => [press(table, "B", 4), press(table, "B", 4)]],
    ["Scegli tu", () => [tap(table, 1, 0), tap(table, 2, 0)]],
    ["Verifica", () => offers(table).Verifica()],
  ];
  for (const [said, act] of steps) {
    expect(guidance(table)).toContain(said);
    act();
  }
  expect([table.outcome.value, table.session.value.helped]).toEqual(["won", false]);
  await offers(table)["Ora un enigma vero"]();
  expect(table.setup.value.level).toBe("easy");
  expect((await table.visit("?game=enigma")).setup.value.stage).toBeUndefined();
});

test.each(["deal=7", "level=easy"])("a link with %s skips the first puzzle, for good", async (link) => {
  const table = await visit(`?game=enigma&${link}`);
  expect(table.setup.value.stage).toBeUndefined();
  expect((await table.visit("?game=enigma")).setup.value.stage).toBeUndefined();
});

test("a chain stops at an open suit, goes on in a row that is tried, and writes no note", async () => {
  const table = await visit(PLAIN);
  press(table, "C", 4);
  tap(table, 1, 5);
  expect(guidance(table)).toContain("Il due di coppe va al posto 2: tocca la fila da provare. Un 5");
  expect([...table.marks.value.keys()].sort()).toEqual(["spot-1-2", "spot-1-5", "spot-2-2", "spot-3-2"]);
  tap(table, 1, 2);
  expect(guidance(table)).toBe("Un anello di 2 carte! Con le coppe in fila 1 non può riuscire.");
  expect(heads(table)).toBe("C---");
  table.clearAttention();
  expect([heads(table), table.paths.value, table.session.value.helped]).toEqual(["----", [], false]);
});

test("an easy puzzle is narrowed to its answer by following pairs of cards, with no help", async () => {
  const table = await visit("?game=enigma&deal=134128686");
  const pairs = "11-12 42-49 42-19 42-29 13-27 13-47 33-47 14-46 34-46 16-35 17-25 18-41 28-41";
  for (const pair of pairs.split(" ")) {
    table.clearAttention();
    for (const [row, place] of pair.split("-")) tap(table, +row, +place);
    expect(guidance(table)).toContain("Un anello di 2 carte");
  }
  const [state, found] = [table.state.value, table.session.value.memo.ringsFound];
  const unsigned = (row) => [..."BCDS"].filter((suit) => !leadsToRing(state, found, { suit, row })).join("");
  expect([stillOpen(state, found), [1, 2, 3, 4].map(unsigned).join("")]).toEqual([["BSCD"], "BSCD"]);
  choose(table, "BSCD");
  offers(table).Verifica();
  expect(table.session.value.tries).toMatchObject([{ result: "won", setbacks: 0, helped: false }]);
});

test("a ring once seen is known through undo, a restart and a reload", async () => {
  const table = await visit(PLAIN);
  choose(table, "C");
  tap(table, 1, 5);
  table.undoMove();
  table.restart();
  const later = await table.visit(PLAIN);
  choose(later, "C");
  expect(guidance(later)).toContain("Hai già visto un anello con le coppe in fila 1");
});

test("a wrong answer shows its shortest ring and counts once, and too few suits count nothing", async () => {
  const table = await visit(PLAIN);
  choose(table, "CD");
  offers(table).Verifica();
  expect([guidance(table), table.session.value.setbacks]).toEqual([
    expect.stringContaining("Prima scegli"),
    0,
  ]);
  choose(table, "CDSB");
  offers(table).Verifica();
  offers(table).Verifica();
  expect(guidance(table)).toContain("le coppe in fila 1 non riesce");
  choose(table, "DCSB");
  offers(table).Verifica();
  expect(table.session.value.tries).toMatchObject([{ result: "won", setbacks: 1, helped: false }]);
});

test("each hint tells another ring, and is help", async () => {
  const table = await visit("?game=enigma&deal=112");
  const told = [1, 2, 3].map(() => (table.view.value.hint()(), guidance(table)));
  expect(new Set(told).size).toBe(3);
  for (const words of told) expect(words).toContain("si rubano il posto");
  expect(table.session.value.helped).toBe(true);
});

test("with set suits that lose, a hint says to start over, and after a card played by hand to undo", async () => {
  const set = await visit(`${PLAIN}&suits=CDSB`);
  set.view.value.hint()();
  expect(guidance(set)).toMatch(/coppe in fila 1.*Ricomincia da capo/);
  set.clearAttention();
  expect(guidance(set)).toContain("Ricomincia da capo");
  const found = set.session.value.memo.ringsFound;
  expect(leadsToRing(set.state.value, found, { suit: "S", row: 3 })).toBe(false);

  const table = await visit(PLAIN);
  tap(table, 0, 1);
  tap(table, 1, 9);
  table.view.value.hint()();
  expect(guidance(table)).toMatch(/coppe in fila 1.*Annulla le mosse/);
});

test("with all four suits chosen, a tap on a head frees its row", async () => {
  const table = await visit(PLAIN);
  choose(table, "CDSB");
  tap(table, 2, 0);
  expect(heads(table)).toBe("C-SB");
});

test("a game lost by hand shows its ring, and taps leave its cards alone", async () => {
  const table = await visit("?game=enigma&deal=200&suits=BCDS");
  playOn(table);
  const cards = table.state.value;
  for (const place of [0, 1]) tap(table, 1, place);
  expect([table.outcome.value, table.paths.value.length]).toEqual(["lost", 1]);
  expect(guidance(table)).toContain("non può riuscire");
  expect(table.state.value).toBe(cards);
});

test("the grid of a game lost with rows still free takes no note, and says why", async () => {
  const others = FIRST_PUZZLE.filter((card) => !/^(1B|10)/.test(card));
  const table = await visit(`?game=enigma&layout=10B.${others.join(".")}.1B.10C.10D.10S`);
  playOn(table);
  expect(table.outcome.value).toBe("lost");
  expect(isSettled(table.state.value, { suit: "S", row: 4 })).toBe(false);
  press(table, "S", 4);
  expect(guidance(table)).toContain("annulla una mossa");
});

test("a ring found with no note makes a puzzle in progress, begun on that day", async () => {
  const table = await visit("?game=enigma&day=2026-12-25&level=easy", { time: "2026-12-25T23:58" });
  const daily = table.setup.value;
  const status = () => statusOf(daily, table.savesOfDeal(daily), []);
  expect(status()).toBe("fresh");
  table.view.value.hint()();
  expect(status()).toBe("playing");
  await table.clock.pass(5 * 60_000);
  choose(table, winningArrangements(daily.layout)[0]);
  offers(table).Verifica();
  expect([...calendarOf(await table.store.loadRecords())]).toEqual([["2026-12-25", "done"]]);
});

test("a new game takes back the puzzle whose rings were found, not the one before it", async () => {
  const table = await visit(PLAIN);
  await table.newGame();
  const studied = table.setup.value.deal;
  table.view.value.hint()();
  await table.newGame();
  table.takeBack();
  expect(table.setup.value.deal).toBe(studied);
});
