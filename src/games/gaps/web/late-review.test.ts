import { expect, test } from "vitest";
import { playOn, visit } from "../../../../tests/table.ts";
import { solve } from "../solver/solve.ts";
import { createHelp } from "./help.ts";

test.each([
  ["opens on the position that it is of", false],
  ["is called off by an undo while it loads", true],
])("a review %s", async (_, undoes) => {
  const table = await visit("?game=buchi&deal=7&suits=BCDS", { services: { solve, cancel() {}, rest() {} } });
  playOn(table);
  const { openDialog } = table;
  table.openDialog = (load) => {
    const opening = openDialog(load);
    if (undoes) table.undoMove();
    return opening;
  };
  await createHelp(table, { effect() {}, passing: table.passing }).review();
  expect(table.dialog.value === null).toBe(undoes);
});
