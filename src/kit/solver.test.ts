import { expose } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { falseClock, settle, visit } from "../../tests/table.ts";
import { createSolver, SolverStopped } from "./solver.ts";

/** A solver whose workers answer `echo` once `release` is called, or hear nothing while `isHung`. */
function workers() {
  const clock = falseClock();
  const state = { isHung: false, health: [] };
  const gate = new Promise((resolve) => (state.release = resolve));
  function spawn() {
    const { port1, port2 } = new MessageChannel();
    if (!state.isHung) expose({ echo: (text) => gate.then(() => text), findWinnableDeal: () => 1 }, port2);
    onTestFinished(() => port1.close());
    return Object.assign(port1, { terminate: () => port1.close() });
  }
  const solver = createSolver(clock);
  solver.onHealth((isWell) => state.health.push(isWell));
  async function ask() {
    const answer = solver.ask(spawn, (worker) => worker.echo("here")).catch((error) => error);
    await vi.dynamicImportSettled();
    await settle();
    return { answer };
  }
  return Object.assign(state, { clock, solver, spawn, ask });
}

test("a worker may take minutes, as long as it hears", async () => {
  const { clock, ask, release, health } = workers();
  const { answer } = await ask();
  await clock.pass(180_000);
  release();
  expect([await answer, health]).toEqual(["here", [true]]);
});

test("an hour of suspension is one second of silence, and ten give a worker up", async () => {
  const state = workers();
  state.isHung = true;
  const { answer } = await state.ask();
  state.clock.jumpTo("2026-12-25T13:00");
  await state.clock.pass(8000);
  expect(state.health).toEqual([]);
  await state.clock.pass(3000);
  expect(await answer).toBeInstanceOf(SolverStopped);
  expect(state.health).toEqual([false]);
});

test("a new game speaks while its worker hangs, is dealt all the same, and the notice goes with the next answer", async () => {
  const state = workers();
  const { clock, solver, spawn } = state;
  vi.stubGlobal("Worker", function () {
    return spawn();
  });
  const app = await visit("?game=lacune&deal=7", {
    clock,
    solver,
    settings: { levels: { lacune: "any" } },
  });
  state.isHung = true;
  const dealing = app.navigation.newGame();
  await vi.dynamicImportSettled();
  await clock.pass(1000);
  expect(app.selection.message.value.wording()).toMatch(/^Cerco una partita/);
  await clock.pass(11_000);
  expect(await dealing).toBe(true);
  expect([app.selection.message.value, app.notices.list.value.map(({ topic }) => topic)]).toEqual([
    null,
    ["solver"],
  ]);
  state.isHung = false;
  await app.navigation.newGame();
  expect([app.play.setup.value.deal, app.notices.list.value]).toEqual([1, []]);
});
