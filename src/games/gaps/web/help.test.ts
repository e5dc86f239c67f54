import { describe, expect, test, vi } from "vitest";
import { askHint, labels, press, services, sitAt, status } from "../../../../tests/gaps-table.ts";
import { searchesWithin } from "../../../../tests/searches.ts";
import { playOn, settle, recordsIn } from "../../../../tests/table.ts";
import { SolverStopped } from "../../../kit/solver.ts";
import { FILLS } from "../position.ts";
import { solve } from "../solver/solve.ts";
import { findWinnableDeal, solveDeal } from "../winnable.ts";

const ASK = "Si può ancora vincere?";
const GO_BACK = "Torna a prima dell’errore";
const WATCH = "Guarda la soluzione";
const FINISH = "Completa la partita";

/** Buchi 7 can be won, but not with its aces in the order BCDS. */
const SEVEN = "?game=buchi&deal=7";
const WINNABLE = `${SEVEN}&suits=${solveDeal("buchi", "right", 7, Infinity).suits}`;
const HOPELESS = "?game=buchi&deal=2&fill=left&suits=BCDS";

const SEASONED = { tipsSeen: ["aces", "verdict", "endgames:buchi"] };
const sit = (query, settings) => sitAt(query, { settings: { ...SEASONED, ...settings } });
const isHelped = (app) => app.play.session.value.helped;
const truth = (app) => solve(app.play.state.value).verdict;
const placeByHand = (app, suits) =>
  app.play.makeMoves(...[...suits].map((suit, row) => ({ card: `1${suit}`, row: row + 1, place: 0 })));

async function followHint(app) {
  await askHint(app);
  expect(status(app)).toMatch(/^Per vincere/);
  const [from, to] = app.selection.hinted.value;
  app.input.dropAt(from, to);
}

test.each(["lacune", "buchi"].flatMap((game) => FILLS.map((fill) => [game, fill])))(
  "hints alone win %s under %s, across a reload",
  async (game, fill) => {
    let app = await sit(`?game=${game}&deal=${findWinnableDeal(game, fill, 1)}&fill=${fill}`);
    for (let hints = 0; app.play.outcome.value === "playing"; hints++) {
      if (hints === 12) app = await app.visit();
      await followHint(app);
    }
    expect(recordsIn(app)).toMatchObject([{ result: "won", helped: true }]);
    expect(app.play.board.value.rows.flat().filter(({ card, look }) => !card && look !== "plain")).toEqual(
      [],
    );
  },
);

test.each(FILLS)("hints alone win a hard deal under %s, on the budget that proved it", async (fill) => {
  const frugal = searchesWithin((_, state) => (state.fill === "montana" ? 1 : 100_000));
  const app = await sitAt(`?game=buchi&level=hard&fill=${fill}`, {
    services: { ...services(), ...frugal },
  });
  while (app.play.outcome.value === "playing") await followHint(app);
  expect(app.play.outcome.value).toBe("won");
});

test("a hint to redeal Montana before any move says what that gains", async () => {
  const app = await sit("?game=montana&deal=10");
  await askHint(app);
  expect(status(app)).toMatch(/^Ridistribuisci: si libera ogni primo posto senza un due\./);
  const firstPlaces = () => app.play.board.value.rows.map((row) => row[0].card ?? null);
  expect(firstPlaces()).not.toContain(null);
  app.play.makeMoves({ redeal: true });
  expect(firstPlaces()).toEqual([null, null, null, null]);
});

describe("the verdict", () => {
  test("while it is off, no solver is asked, and a lost cause looks like any game", async () => {
    const solver = { ...services(), decide: vi.fn(), advise: vi.fn() };
    for (const query of [WINNABLE, `${SEVEN}&suits=BCDS`, HOPELESS]) {
      const app = await sitAt(query, { services: solver, settings: SEASONED });
      playOn(app, 1);
      await app.clock.pass(1000);
      expect([labels(app), status(app), isHelped(app)]).toEqual([
        [ASK],
        "Tocca un vuoto, o una carta che può muoversi.",
        false,
      ]);
    }
    expect(solver.decide).not.toHaveBeenCalled();
    expect(solver.advise).not.toHaveBeenCalled();
  });

  test("asking is help, and the answer lasts until the next move", async () => {
    const app = await sit(WINNABLE);
    await press(app, ASK);
    expect([status(app), labels(app), isHelped(app)]).toEqual(["Si può ancora vincere.", [WATCH], true]);
    playOn(app, 1);
    expect(labels(app)).toEqual([ASK]);
  });

  test("the live one is help, and true after every move", async () => {
    const app = await sit(WINNABLE, { verdict: true });
    const said = new Set();
    for (; app.play.outcome.value === "playing"; playOn(app, 1)) {
      await app.clock.pass(300);
      said.add(`${truth(app)}: ${status(app)} ${labels(app)}`);
    }
    expect([isHelped(app), ...said]).toEqual([
      true,
      `winnable: Si può ancora vincere. ${WATCH}`,
      `unwinnable: Non si può più vincere. ${GO_BACK}`,
    ]);
  });

  test("a deal that was never winnable is called so, with no way back", async () => {
    const app = await sit(HOPELESS);
    playOn(app, 2);
    await press(app, ASK);
    expect(status(app)).toMatch(/^Questa partita non si può vincere/);
    expect(labels(app)).toEqual([ASK]);
  });

  test("placing the aces by the button is no help, and tells nothing", async () => {
    const tables = [await sit(SEVEN), await sit("?game=buchi&deal=2&fill=left")];
    for (const app of tables) await press(app, "Colloca gli assi");
    expect(tables.map(truth)).toEqual(["winnable", "unwinnable"]);
    expect(tables.map(isHelped)).toEqual([false, false]);
    expect(status(tables[0])).toBe(status(tables[1]));
  });
});

describe("going back", () => {
  test("ends on the last position that wins", async () => {
    const app = await sit(WINNABLE);
    while (truth(app) === "winnable") playOn(app, 1);
    playOn(app, 2);
    await askHint(app);
    await press(app, GO_BACK);
    expect([truth(app), status(app)]).toEqual(["winnable", expect.stringContaining("da qui si vince")]);
    app.input.redoMove();
    expect(truth(app)).toBe("unwinnable");
  });

  test("puts right the aces that could not win", async () => {
    const app = await sit(SEVEN);
    placeByHand(app, "BCDS");
    playOn(app, 2);
    await press(app, ASK);
    expect(status(app)).toBe("Con gli assi così non si vince.");
    await press(app, GO_BACK);
    expect([truth(app), status(app)]).toEqual(["winnable", expect.stringContaining("gli assi")]);
  });
});

test("a blocked player who asks for a redeal gets one, as help, in the same try", async () => {
  const app = await sit("?game=buchi&day=2026-12-25");
  await press(app, "Colloca gli assi");
  playOn(app);
  const { tryId } = app.play.session.value;
  await press(app, "Ridistribuisci (aiuto)");
  const later = await app.visit();
  expect(later.play.state.value).toEqual(app.play.state.value);
  expect(later.play.outcome.value).toBe("playing");
  expect(later.play.session.value).toMatchObject({ tryId, helped: true, setup: { day: "2026-12-25" } });
});

test("one button finishes a game that only needs settling, and is no help", async () => {
  const app = await sit(WINNABLE);
  const { moves } = solve(app.play.state.value);
  const made = moves.findIndex((move) => labels(app).includes(FINISH) || void app.play.makeMoves(move));
  expect(made).toBeGreaterThan(moves.length / 2);
  await press(app, FINISH);
  expect(recordsIn(app)).toMatchObject([{ result: "won", helped: false, undos: 0 }]);
});

describe("the solution", () => {
  test("that does not exist leaves the table alone", async () => {
    const app = await sit(HOPELESS);
    playOn(app, 2);
    await app.views.current.value.solve();
    expect([status(app), app.play.session.value.moves.length]).toEqual([
      expect.stringContaining("non ha soluzione"),
      2,
    ]);
  });
});

describe("a slow solver", () => {
  test("is cancelled by a move, and its late answer is dropped", async () => {
    const cancel = vi.fn(async () => {});
    const app = await sitAt(WINNABLE, { services: { ...services(), cancel } });
    app.solver.hold();
    const hint = askHint(app);
    expect(status(app)).toBe("Ci sto pensando…");
    await settle();
    playOn(app, 1);
    app.solver.release();
    await hint;
    expect([cancel.mock.calls.length, app.selection.hinted.value, isHelped(app)]).toEqual([1, [], false]);
    await askHint(app);
    expect(isHelped(app)).toBe(true);
  });

  test("answers only the last of several requests", async () => {
    const app = await sit(WINNABLE);
    app.solver.hold();
    const requests = [app.views.current.value.solve(), app.views.current.value.solve(), askHint(app)];
    app.solver.release();
    await Promise.all(requests);
    expect([app.play.session.value.moves, app.selection.hinted.value.length]).toEqual([[], 2]);
  });

  test("answers a hint that was asked before the live verdict began", async () => {
    const app = await sit(WINNABLE, { verdict: true });
    app.solver.hold();
    const hint = askHint(app);
    await app.clock.pass(300);
    app.solver.release();
    await hint;
    expect(status(app)).toMatch(/^Per vincere/);
  });

  test("tells nothing once the live verdict is turned off", async () => {
    const app = await sit(WINNABLE, { verdict: true });
    app.solver.hold();
    await app.clock.pass(300);
    app.changeSettings({ verdict: false });
    app.solver.release();
    await settle();
    expect([labels(app), isHelped(app)]).toEqual([[ASK], false]);
  });
});

test("without a solver the aces are still placed, and a hint says why it fails", async () => {
  const stop = () => Promise.reject(new SolverStopped());
  const dead = { ...services(), decide: stop, advise: stop };
  const app = await sitAt(SEVEN, { services: dead });
  await press(app, "Colloca gli assi");
  await askHint(app);
  expect([app.play.state.value.heads.join(""), status(app), isHelped(app)]).toEqual([
    "BCDS",
    expect.stringContaining("non riesco ad aiutarti"),
    false,
  ]);
});
