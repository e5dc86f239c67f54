import { expect, test } from "vitest";
import { markupOf, playOn, visit } from "../../../tests/table.ts";
import { Actions } from "./actions.tsx";

const offersCancel = (app) => markupOf(app, Actions).includes('aria-label="Annulla scelta"');

test('"Annulla scelta" stands idle only in Rimpiattino as it is played with two taps', async () => {
  const app = await visit("?game=rimpiattino&deal=3");
  expect(offersCancel(app)).toBe(true);
  for (const link of ["?game=buchi&deal=7", "?game=enigma&deal=7"])
    expect(offersCancel(await app.visit(link))).toBe(false);

  const buchi = await app.visit("?game=buchi&deal=7");
  buchi.input.tapAt(buchi.play.choices.value[0].from);
  expect(offersCancel(buchi)).toBe(true);
});

test.each([
  ["a game under way", "BCDS", 1, true],
  ["a loss", "DCBS", Infinity, true],
  ["a win", "BCDS", Infinity, false],
])("the way back to the last game, after %s", async (_, suits, moves, isOffered) => {
  const app = await visit(`?game=rimpiattino&deal=123&suits=${suits}`);
  playOn(app, moves);
  await app.navigation.newGame();
  expect(markupOf(app, Actions).includes("Torna alla partita di prima")).toBe(isOffered);
});
