import { expect, test } from "vitest";
import { memoryStore, playOn, visit } from "../../../../tests/table.ts";
import { solve } from "../solver/solve.ts";
import { createHelp } from "./help.ts";

async function lostGame(store = memoryStore()) {
  const services = { solve, cancel() {}, rest() {} };
  const table = await visit("?game=buchi&deal=7&suits=BCDS", { store, services });
  playOn(table);
  return { table, help: createHelp(table, { effect() {}, passing: table.passing }) };
}

test.each([
  ["opens on the position that it is of", false],
  ["is called off by an undo while it loads", true],
])("a review %s", async (_, undoes) => {
  const { table, help } = await lostGame();
  const { openDialog } = table;
  table.openDialog = (...request) => {
    const opening = openDialog(...request);
    if (undoes) table.undoMove();
    return opening;
  };
  await help.review();
  expect(table.dialog.value === null).toBe(undoes);
});

test("a review goes the moment that another tab undoes a move", async () => {
  const listeners = [];
  const { table, help } = await lostGame({
    ...memoryStore(),
    onOutsideChange: (tell) => listeners.push(tell),
  });
  const other = await table.visit("?game=buchi&deal=7&suits=BCDS");
  await help.review();
  expect(table.dialog.value).not.toBeNull();
  other.undoMove();
  listeners.forEach((tell) => tell());
  expect(table.outcome.value).toBe("playing");
  expect(table.dialog.value).toBeNull();
});

test("a dialog that follows a review outlives the position", async () => {
  const { table, help } = await lostGame();
  await help.review();
  await table.openDialog(async () => ({ default: () => null }));
  table.undoMove();
  expect(table.dialog.value).not.toBeNull();
});
