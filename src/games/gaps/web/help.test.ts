import { describe, expect, test, vi } from "vitest";
import { askHint, labels, press, services, sitAt, status } from "../../../../tests/gaps-table.ts";
import { playOn, settle } from "../../../../tests/table.ts";
import { SolverStopped } from "../../../kit/solver.ts";
import { FILLS } from "../position.ts";
import { solve } from "../solver/solve.ts";
import { findWinnableDeal, PLAY_NODES, solveDeal } from "../winnable.ts";

const ASK = "Si può ancora vincere?";
const GO_BACK = "Torna a prima dell’errore";
const WATCH = "Guarda la soluzione";
const FINISH = "Completa la partita";

/** Buchi 7 can be won, but not with its aces in the order BCDS. */
const SEVEN = "?game=buchi&deal=7";
const WINNABLE = `${SEVEN}&suits=${solveDeal("buchi", "right", 7, PLAY_NODES).suits}`;
const HOPELESS = "?game=buchi&deal=2&fill=left&suits=BCDS";

const SEASONED = { lessonsSeen: ["aces", "verdict", "endgames:buchi"] };
const sit = (query, settings) => sitAt(query, { settings: { ...SEASONED, ...settings } });
const isHelped = (table) => table.session.value.helped;
const truth = (table) => solve(table.state.value).verdict;
const placeByHand = (table, suits) =>
  table.makeMoves(...[...suits].map((suit, row) => ({ card: `1${suit}`, row: row + 1, place: 0 })));

async function followHint(table) {
  await askHint(table);
  expect(status(table)).toMatch(/^Per vincere/);
  const [from, to] = table.hinted.value;
  table.dropAt(from, to);
}

test.each(["lacune", "buchi"].flatMap((game) => FILLS.map((fill) => [game, fill])))(
  "hints alone win %s under %s, across a reload",
  async (game, fill) => {
    let table = await sit(`?game=${game}&deal=${findWinnableDeal(game, fill, 1)}&fill=${fill}`);
    for (let hints = 0; table.outcome.value === "playing"; hints++) {
      if (hints === 12) table = await table.visit();
      await followHint(table);
    }
    expect(await table.store.loadRecords()).toMatchObject([{ result: "won", helped: true }]);
    expect(table.board.value.rows.flat().filter(({ card, look }) => !card && look !== "plain")).toEqual([]);
  },
);

test.each(FILLS)("hints alone win a hard deal under %s, on the budget that proved it", async (fill) => {
  const frugal = async (position) => solve(position, { nodes: position.fill === "montana" ? 1 : 100_000 });
  const table = await sitAt(`?game=buchi&level=hard&fill=${fill}`, {
    services: { ...services(), solve: frugal },
  });
  while (table.outcome.value === "playing") await followHint(table);
  expect(table.outcome.value).toBe("won");
});

describe("the verdict", () => {
  test("while it is off, no solver is asked, and a lost cause looks like any game", async () => {
    const solver = { ...services(), solve: vi.fn() };
    for (const query of [WINNABLE, `${SEVEN}&suits=BCDS`, HOPELESS]) {
      const table = await sitAt(query, { services: solver, settings: SEASONED });
      playOn(table, 1);
      await table.clock.pass(1000);
      expect([labels(table), status(table), isHelped(table)]).toEqual([
        [ASK],
        "Tocca un vuoto, o una carta che può muoversi.",
        false,
      ]);
    }
    expect(solver.solve).not.toHaveBeenCalled();
  });

  test("asking is help, and the answer lasts until the next move", async () => {
    const table = await sit(WINNABLE);
    await press(table, ASK);
    expect([status(table), labels(table), isHelped(table)]).toEqual([
      "Si può ancora vincere.",
      [WATCH],
      true,
    ]);
    playOn(table, 1);
    expect(labels(table)).toEqual([ASK]);
  });

  test("the live one is help, and true after every move", async () => {
    const table = await sit(WINNABLE, { verdict: true });
    const said = new Set();
    for (; table.outcome.value === "playing"; playOn(table, 1)) {
      await table.clock.pass(300);
      said.add(`${truth(table)}: ${status(table)} ${labels(table)}`);
    }
    expect([isHelped(table), ...said]).toEqual([
      true,
      `winnable: Si può ancora vincere. ${WATCH}`,
      `unwinnable: Non si può più vincere. ${GO_BACK}`,
    ]);
  });

  test("a deal that was never winnable is called so, with no way back", async () => {
    const table = await sit(HOPELESS);
    playOn(table, 2);
    await press(table, ASK);
    expect(status(table)).toMatch(/^Questa partita non si può vincere/);
    expect(labels(table)).toEqual([ASK]);
  });

  test("placing the aces by the button is no help, and tells nothing", async () => {
    const tables = [await sit(SEVEN), await sit("?game=buchi&deal=2&fill=left")];
    for (const table of tables) await press(table, "Colloca gli assi");
    expect(tables.map(truth)).toEqual(["winnable", "unwinnable"]);
    expect(tables.map(isHelped)).toEqual([false, false]);
    expect(status(tables[0])).toBe(status(tables[1]));
  });
});

describe("going back", () => {
  test("ends on the last position that wins", async () => {
    const table = await sit(WINNABLE);
    playOn(table);
    await askHint(table);
    await press(table, GO_BACK);
    expect([truth(table), status(table)]).toEqual(["winnable", expect.stringContaining("da qui si vince")]);
    table.redoMove();
    expect(truth(table)).toBe("unwinnable");
  });

  test("puts right the aces that could not win", async () => {
    const table = await sit(SEVEN);
    placeByHand(table, "BCDS");
    playOn(table, 2);
    await press(table, ASK);
    expect(status(table)).toBe("Con gli assi così non si vince.");
    await press(table, GO_BACK);
    expect([truth(table), status(table)]).toEqual(["winnable", expect.stringContaining("gli assi")]);
  });
});

describe("the review of a loss", () => {
  test("makes later tries helped, and leaves the loss as it was", async () => {
    const table = await sit(WINNABLE);
    playOn(table);
    expect(status(table)).toMatch(/A posto: \d+ su 36/);
    await press(table, "Rivedi la partita");
    expect([!!table.dialog.value, isHelped(table)]).toEqual([true, true]);
    expect(await table.store.loadRecords()).toMatchObject([{ result: "lost", helped: false }]);
  });

  test("is no help where the solver has nothing to tell", async () => {
    const clueless = async (position) => solve(position, { nodes: 2 });
    const table = await sitAt(WINNABLE, { services: { ...services(), solve: clueless } });
    playOn(table);
    await press(table, "Rivedi la partita");
    expect([!!table.dialog.value, isHelped(table)]).toEqual([true, false]);
  });
});

test("a blocked player who asks for a redeal gets one, as help, in the same try", async () => {
  const table = await sit("?game=buchi&day=2026-12-25");
  await press(table, "Colloca gli assi");
  playOn(table);
  const { tryId } = table.session.value;
  await press(table, "Ridistribuisci");
  const later = await table.visit();
  expect(later.state.value).toEqual(table.state.value);
  expect(later.outcome.value).toBe("playing");
  expect(later.session.value).toMatchObject({ tryId, helped: true, setup: { day: "2026-12-25" } });
});

test("one button finishes a game that only needs settling, and is no help", async () => {
  const table = await sit(WINNABLE);
  const { moves } = solve(table.state.value);
  const made = moves.findIndex((move) => labels(table).includes(FINISH) || void table.makeMoves(move));
  expect(made).toBeGreaterThan(moves.length / 2);
  await press(table, FINISH);
  expect(await table.store.loadRecords()).toMatchObject([{ result: "won", helped: false, undos: 0 }]);
});

describe("the solution", () => {
  test("of a layout that was played and lost starts from the deal", async () => {
    const table = await sit(WINNABLE);
    playOn(table);
    await table.view.value.solve();
    await table.clock.pass(100_000);
    expect((await table.store.loadRecords()).map(({ result }) => result)).toEqual(["lost", "won"]);
  });

  test("that does not exist leaves the table alone", async () => {
    const table = await sit(HOPELESS);
    playOn(table, 2);
    await table.view.value.solve();
    expect([status(table), table.session.value.moves.length]).toEqual([
      expect.stringContaining("non ha soluzione"),
      2,
    ]);
  });

  test("stops for a hint, which stays", async () => {
    const table = await sit(WINNABLE);
    await table.view.value.solve();
    await askHint(table);
    await table.clock.pass(5000);
    expect([table.session.value.moves.length, table.hinted.value.length]).toEqual([1, 2]);
  });
});

describe("a slow solver", () => {
  test("is cancelled by a move, and its late answer is dropped", async () => {
    const cancel = vi.fn(async () => {});
    const table = await sitAt(WINNABLE, { services: { ...services(), cancel } });
    table.solver.hold();
    const hint = askHint(table);
    expect(status(table)).toBe("Ci sto pensando…");
    await settle();
    playOn(table, 1);
    table.solver.release();
    await hint;
    expect([cancel.mock.calls.length, table.hinted.value, isHelped(table)]).toEqual([1, [], false]);
    await askHint(table);
    expect(isHelped(table)).toBe(true);
  });

  test("answers only the last of several requests", async () => {
    const table = await sit(WINNABLE);
    table.solver.hold();
    const requests = [table.view.value.solve(), table.view.value.solve(), askHint(table)];
    table.solver.release();
    await Promise.all(requests);
    expect([table.session.value.moves, table.hinted.value.length]).toEqual([[], 2]);
  });

  test("tells nothing once the live verdict is turned off", async () => {
    const table = await sit(WINNABLE, { verdict: true });
    table.solver.hold();
    await table.clock.pass(300);
    table.changeSettings({ verdict: false });
    table.solver.release();
    await settle();
    expect([labels(table), isHelped(table)]).toEqual([[ASK], false]);
  });
});

test("without a solver the aces are still placed, and a hint says why it fails", async () => {
  const dead = { ...services(), solve: () => Promise.reject(new SolverStopped()) };
  const table = await sitAt(SEVEN, { services: dead });
  await press(table, "Colloca gli assi");
  await askHint(table);
  expect([table.state.value.heads.join(""), status(table), isHelped(table)]).toEqual([
    "BCDS",
    expect.stringContaining("non risponde"),
    false,
  ]);
});
