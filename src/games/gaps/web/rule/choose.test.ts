import { expect, test, vi } from "vitest";
import { sitAt, status } from "../../../../../tests/gaps-table.ts";
import { gameNamed, playOn } from "../../../../../tests/table.ts";
import { DIALOG_TEXTS } from "../texts/index.ts";
import { chooseRules } from "./choose.ts";

async function openDialogAt(query) {
  const table = await sitAt(query);
  await table.loadTexts(DIALOG_TEXTS);
  const help = { grantRedeal: vi.fn() };
  const { fill } = table.setup.value.options;
  return { table, help, choose: (changes) => chooseRules(table, help, changes, fill) };
}

const QUERIES = ["level=easy", "day=2026-12-25&level=hard", "day=2026-12-25"];
const DETOURS = [{ fill: "left" }, { fill: "montana", redeals: 2 }, { redeals: 1 }];

test.each(QUERIES.flatMap((query) => DETOURS.map((detour) => [query, detour])))(
  "%s is the same table after %o and back",
  async (query, detour) => {
    const { table, choose } = await openDialogAt(`?game=buchi&${query}`);
    const [setup, state] = [table.setup.value, table.state.value];
    await choose(detour);
    await choose({ fill: "right", redeals: 0 });
    expect([table.setup.value, table.state.value]).toEqual([setup, state]);
  },
);

test("another rule lifts a level's aces, and warns unless it wins whatever the old one wins", async () => {
  const { table, choose } = await openDialogAt("?game=buchi&level=easy");
  await choose({ fill: "left" });
  expect([table.setup.value.options.suits, status(table)]).toEqual([
    null,
    expect.stringContaining("non è detto"),
  ]);
  await choose({ fill: "both" });
  expect(status(table)).not.toContain("non è detto");
});

test("a change of redeals after a move says that the game restarted, and can be taken back", async () => {
  const { table, choose } = await openDialogAt("?game=buchi&level=easy");
  playOn(table, 2);
  await choose({ redeals: 2 });
  expect(status(table)).toBe("La partita è ricominciata.");
  table.takeBack();
  expect(table.session.value.moves).toHaveLength(2);
});

test("more redeals for a blocked game are one redeal now, and no restart", async () => {
  const { table, help, choose } = await openDialogAt("?game=buchi&deal=7&suits=BCDS");
  playOn(table);
  const blocked = table.state.value;
  await choose({ redeals: 1 });
  expect([help.grantRedeal.mock.calls.length, table.state.value, table.settings.value.redeals]).toEqual([
    1,
    blocked,
    1,
  ]);
});

test("a linked position keeps its aces through changes of rule and a restart", async () => {
  const layout = gameNamed("buchi").deal(7).join(".");
  const { table, choose } = await openDialogAt(`?game=buchi&layout=${layout}&suits=DSBC`);
  const { heads } = table.state.value;
  for (const fill of ["right", "montana", "left"]) {
    await choose({ fill });
    playOn(table, 1);
    table.restart();
    if (fill !== "montana") expect(table.state.value.heads).toEqual(heads);
  }
});
