import { expect, test } from "vitest";
import { press, sitAt } from "../../../tests/gaps-table.ts";
import { markupOf, playOn } from "../../../tests/table.ts";
import Unfinished, { prepare } from "./unfinished.tsx";

test("finished games follow the unfinished ones with their date and score, and can be reviewed again", async () => {
  const lost = await sitAt("?game=buchi&deal=7&suits=BCDS");
  playOn(lost);
  const { setup, game, state } = lost.play;
  const app = await lost.visit("?game=montana&deal=8&fill=addiction");
  playOn(app, 2);
  await prepare(app);
  expect(markupOf(app, Unfinished).replace(/<.*?>/g, "")).toMatch(
    new RegExp(
      `In sospesoAddiction, .*8 2 mosse.*Finite, da rivedereBuchi, .*7 Persa · ${game.value.score(state.value)} su 36 · .*25 dic`,
    ),
  );
  await app.navigation.open(setup.value);
  await press(app, "Rivedi la partita");
  expect(app.viewer.current.value.replay.line.value.moves).toEqual(lost.play.session.value.moves);
});
