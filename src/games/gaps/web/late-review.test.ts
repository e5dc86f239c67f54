import { expect, test } from "vitest";
import { playOn, visit } from "../../../../tests/table.ts";
import { solve } from "../solver/solve.ts";
import { createHelp } from "./help.ts";

async function lostGame() {
  const services = { solve, cancel() {}, pause() {} };
  const app = await visit("?game=buchi&deal=7&suits=BCDS", { services });
  playOn(app);
  return { app, help: createHelp(app.table, { effect() {}, positionSignal: app.selection.positionSignal }) };
}

test.each([
  ["opens on the position that it is of", false],
  ["is called off by an undo while it loads", true],
])("a review %s", async (_, undoes) => {
  const { app, help } = await lostGame();
  const { open } = app.dialogs;
  app.dialogs.open = (...request) => {
    const opening = open(...request);
    if (undoes) app.input.undoMove();
    return opening;
  };
  await help.review();
  expect(app.dialogs.current.value === null).toBe(undoes);
});

test("a review goes the moment that another tab undoes a move", async () => {
  const { app, help } = await lostGame();
  const other = await app.openTab("?game=buchi&deal=7&suits=BCDS");
  await help.review();
  expect(app.dialogs.current.value).not.toBeNull();
  other.input.undoMove();
  await app.device.tellTabs();
  expect(app.play.outcome.value).toBe("playing");
  expect(app.dialogs.current.value).toBeNull();
});

test("a dialog that follows a review outlives the position", async () => {
  const { app, help } = await lostGame();
  await help.review();
  await app.dialogs.open(async () => ({ default: () => null }));
  app.input.undoMove();
  expect(app.dialogs.current.value).not.toBeNull();
});
