import { expect, test } from "vitest";
import { sitAt, status } from "../../../../../tests/gaps-table.ts";
import { gameNamed, playOn } from "../../../../../tests/table.ts";
import { DIALOG_TEXTS } from "../texts/index.ts";
import { chooseRules } from "./choose.ts";

async function openDialogAt(query) {
  const app = await sitAt(query);
  await app.i18n.loadTexts(DIALOG_TEXTS);
  const { fill } = app.play.setup.value.options;
  return { app, choose: (changes) => chooseRules(app.table, changes, fill) };
}

const QUERIES = ["level=easy", "day=2026-12-25&level=hard", "day=2026-12-25"];
const DETOURS = [{ fill: "left" }, { fill: "both", redeals: 2 }, { redeals: 1 }];

test.each(QUERIES.flatMap((query) => DETOURS.map((detour) => [query, detour])))(
  "%s is the same table after %o and back",
  async (query, detour) => {
    const { app, choose } = await openDialogAt(`?game=buchi&${query}`);
    const [setup, state] = [app.play.setup.value, app.play.state.value];
    await choose(detour);
    await choose({ fill: "right", redeals: 0 });
    expect([app.play.setup.value, app.play.state.value]).toEqual([setup, state]);
  },
);

test("another rule lifts a level's aces, and warns unless it wins whatever the old one wins", async () => {
  const { app, choose } = await openDialogAt("?game=buchi&level=easy");
  await choose({ fill: "left" });
  expect([app.play.setup.value.options.suits, status(app)]).toEqual([
    null,
    expect.stringContaining("non è detto"),
  ]);
  await choose({ fill: "both" });
  expect(status(app)).not.toContain("non è detto");
});

test("a change of redeals after a move says that the game restarted, and can be taken back", async () => {
  const { app, choose } = await openDialogAt("?game=buchi&level=easy");
  playOn(app, 2);
  await choose({ redeals: 2 });
  expect(status(app)).toBe("La partita è ricominciata.");
  app.navigation.takeBack();
  expect(app.play.session.value.moves).toHaveLength(2);
});

test("two redeals chosen on a blocked game give a new try with two redeals, and no help", async () => {
  const { app, choose } = await openDialogAt("?game=buchi&deal=7&suits=BCDS");
  playOn(app);
  await choose({ redeals: 2 });
  expect(app.play.session.value).toMatchObject({
    moves: [],
    helped: false,
    setup: { options: { redeals: 2 } },
  });
});

test("a linked position keeps its aces through changes of rule and a restart", async () => {
  const layout = gameNamed("buchi").deal(7).join(".");
  const { app, choose } = await openDialogAt(`?game=buchi&layout=${layout}&suits=DSBC`);
  const { heads } = app.play.state.value;
  for (const fill of ["right", "montana", "left"]) {
    await choose({ fill });
    playOn(app, 1);
    app.navigation.restart();
    if (fill !== "montana") expect(app.play.state.value.heads).toEqual(heads);
  }
});
