import { expect, test, vi } from "vitest";
import { offers, playOn, visit } from "../../../../tests/table.ts";
import { cellsOf } from "../../../engine/board.ts";
import { ARRANGEMENTS } from "../arrangements.ts";
import { stillPossible } from "../ruled-out.ts";
import { tagsOf } from "./result/map-tags.ts";

const guidance = (table) => table.view.value.guidance();

async function lost(query) {
  const table = await visit(query);
  playOn(table);
  await vi.waitFor(() => expect(guidance(table)).toContain("su 36"), { timeout: 20_000 });
  return table;
}

function tiles({ session: { value: save } }) {
  const possible = stillPossible(save.setup.layout, save.tries);
  return ARRANGEMENTS.map((suits) => tagsOf(suits, save, possible, null));
}

test("a loss gives its score, and from the second try the best", async () => {
  const table = await lost("?deal=5&suits=BCDS");
  expect(guidance(table).trim()).toBe("34 carte su 36: per un soffio!");
  table.retry({ suits: "BCSD" });
  playOn(table);
  expect(guidance(table)).toMatch(/^\d+ carte su 36: .* Il tuo meglio con queste carte: 34\.$/);
});

test("a ring is told card by card, turns only its own cards, and ends with what it rules out", async () => {
  const table = await lost("?deal=5&suits=BCDS");
  offers(table)["Perché?"]();
  const told = [guidance(table)];
  while (offers(table).Avanti) {
    offers(table).Avanti();
    told.push(guidance(table));
  }
  expect(told).toEqual([
    "Il tre di bastoni dovrebbe stare dove c’è il due di bastoni.",
    "E il due di bastoni dove c’è il tre di bastoni: è un anello chiuso.",
    "Nessuna mossa libera queste 2 carte: con i bastoni in fila 1 non può riuscire.",
  ]);
  offers(table)["Ho capito"]();
  expect(table.shownBoard.value).toEqual(table.board.value);
  expect(table.paths.value).toEqual([]);
  expect(table.session.value.helped).toBe(false);
});

test("the middle of a long ring tells itself, and a restart ends the story", async () => {
  const table = await lost("?deal=3&suits=BCDS");
  const faceDown = () => cellsOf(table.shownBoard.value).filter(({ look }) => look === "down").length;
  offers(table)["Perché?"]();
  expect(faceDown()).toBe(7);
  table.restart();
  expect([faceDown(), table.paths.value, table.marks.value.size]).toEqual([36, [], 0]);

  const rout = await lost("?deal=100388");
  offers(rout)["Perché?"]();
  while (!guidance(rout).startsWith("E così via")) offers(rout).Avanti();
  await rout.clock.pass(20_000);
  expect(guidance(rout)).toContain("è un anello chiuso");
  expect(rout.paths.value.flat()).toHaveLength(2);
});

test.each([3, 5])("trying again narrows the map until deal %i is won, with no help", async (deal) => {
  const table = await lost(`?deal=${deal}&suits=BCDS`);
  for (let crossed = 0; table.outcome.value === "lost"; playOn(table)) {
    const now = tiles(table).filter((tags) => tags.includes("ruledOut")).length;
    expect(now).toBeGreaterThan(crossed);
    crossed = now;
    offers(table)["Riprova con altri semi"]();
  }
  expect([table.outcome.value, table.session.value.helped]).toEqual(["won", false]);
});

test("deal 100388, lost with no suit in a row, has no arrangement just played and none to try", async () => {
  const table = await lost("?deal=100388");
  expect(tiles(table)).toEqual(Array(24).fill(["ruledOut"]));
  expect(guidance(table)).toContain("in nessun modo");
  expect(Object.keys(offers(table))).toEqual(["Perché?"]);
});

test("a hint is there while a card has a choice of rows, and a forced move is no help", async () => {
  const free = await visit("?deal=5");
  free.view.value.hint()();
  expect([free.message.value.wording(), free.session.value.helped]).toEqual([
    expect.stringContaining("Ho sbirciato"),
    true,
  ]);

  const set = await visit("?deal=5&suits=BCDS");
  expect(set.view.value.hint()).toBeNull();
  set.changeSettings({ marks: false });
  set.view.value.hint()();
  expect([set.hinted.value.length, set.session.value.helped]).toEqual([2, false]);
});

test("finishing by itself says so, can be stopped, and goes through the last chance", async () => {
  const table = await visit("?deal=5&suits=BCDS", { prefersStillness: () => false });
  offers(table)["Completa in automatico"]();
  await table.clock.pass(1000);
  expect(guidance(table)).toContain("Metto io");
  offers(table).Ferma();
  const made = table.session.value.moves.length;
  await table.clock.pass(1000);
  expect(table.session.value.moves).toHaveLength(made);
  offers(table)["Completa in automatico"]();
  await table.clock.pass(20_000);
  expect(table.outcome.value).toBe("lost");
});
