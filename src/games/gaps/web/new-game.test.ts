import { expect, test } from "vitest";
import { visit } from "../../../../tests/table.ts";

test.each([
  ["montana&deal=5&fill=addiction", {}, ["addiction", 3]],
  ["montana&day=2026-12-25&fill=addiction", {}, ["addiction", 3]],
  ["montana&stage=1&fill=addiction", {}, ["addiction", 3]],
  ["montana&deal=5", { montanaFill: "addiction" }, ["montana", 2]],
  ["buchi&deal=5&fill=left&redeals=1", {}, ["left", 1]],
  ["buchi&day=2026-12-25", { fill: "both", redeals: 2 }, ["both", 2]],
])("a new game after %s, with the settings %o, is under %o", async (link, settings, rules) => {
  const app = await visit(`?game=${link}`, { settings });
  const before = app.play.game.value.chosenOptions(app.settings.value);
  await app.navigation.newGame();
  const { fill, redeals } = app.play.setup.value.options;
  expect([[fill, redeals], app.play.game.value.chosenOptions(app.settings.value)]).toEqual([rules, before]);
});
