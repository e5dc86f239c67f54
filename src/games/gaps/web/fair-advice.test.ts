import { expect, test } from "vitest";
import { askHint, labels, press, services, sitAt, status } from "../../../../tests/gaps-table.ts";
import { playOn } from "../../../../tests/table.ts";
import { advise } from "../advice.ts";
import { chanceOfRedeal } from "../chance.ts";
import { isRowComplete } from "../position.ts";
import { cardMoves, play } from "../rules.ts";
import { score, shapeOf } from "../settling.ts";
import { bestOfRound } from "../solver/best.ts";
import { solve } from "../solver/solve.ts";
import { theCard } from "./table.ts";

const ASK = "Can it still be won?";
const sit = (query, given) => sitAt(`${query}&lang=en`, given);

function spoil(app) {
  while (app.play.outcome.value === "playing" && solve(app.play.state.value).verdict === "winnable")
    playOn(app, 1);
}

/** Follows hints for as long as they point at a move, and returns all that they said. */
async function followRound(app) {
  const said = [];
  while (app.play.outcome.value === "playing") {
    expect(said.length, said.slice(-4).join("\n")).toBeLessThan(200);
    await askHint(app);
    said.push(status(app));
    if (app.selection.hinted.value.length === 0) break;
    app.input.dropAt(...app.selection.hinted.value);
  }
  return said;
}

test.each(["left", "addiction"])(
  "in Lacune 40679004 under %s, a hint says to redeal only once the best chance is reached",
  async (fill) => {
    const app = await sit(`?game=lacune&deal=40679004&suits=CDHS&fill=${fill}&redeals=2`);
    spoil(app);
    const { chance, shape } = advise(app.play.state.value);
    const said = await followRound(app);
    expect([shapeOf(app.play.state.value), chanceOfRedeal(app.play.state.value)]).toEqual([shape, chance]);
    expect(said.slice(-2)).toEqual([
      expect.stringMatching(/^Put .*: it lengthens a run\./),
      expect.stringMatching(/^Redeal/),
    ]);
    expect(labels(app)).toContain("Redeal (2)");
  },
);

test("a hint says why it leaves a card unsettled", async () => {
  const app = await sit("?game=buchi&deal=9&fill=left&suits=BCDS&redeals=1");
  const said = await followRound(app);
  const state = app.play.state.value;
  const left = cardMoves(state).find((move) => score(play(state, move)) > score(state));
  expect(said.at(-1)).toBe(`Redeal. Leave ${theCard(app.table, left.card)}: a finished row wastes its gap.`);
  expect(isRowComplete(play(state, left), left.row)).toBe(true);
  expect(chanceOfRedeal(play(state, left))).toBeLessThan(chanceOfRedeal(state));
});

test("in a last round that cannot be won, hints still lead to the most cards, and the review blames no move", async () => {
  const app = await sit("?game=montana&deal=9&fill=addiction&redeals=0");
  const best = bestOfRound(app.play.state.value).score;
  const gain = best - score(app.play.state.value);
  const said = await followRound(app);
  expect(said[0]).toMatch(`It cannot be won from here. To settle ${gain} more cards, put`);
  expect(score(app.play.state.value)).toBe(best);
  playOn(app);
  await press(app, "Review the game");
  expect(app.shown.view.value.guidance()).toMatch(/These cards could not win\. No more were possible\.$/);
  expect(app.viewer.current.value.study.offers().map(({ label }) => label)).not.toContain("Next");
});

test("a hint that offers the way back also names a move", async () => {
  const app = await sit("?game=lacune&deal=40679004&suits=CDHS&fill=left");
  spoil(app);
  await askHint(app);
  expect(status(app)).toMatch(/^It can no longer be won: go back to before the mistake\. To settle .*, put /);
  expect([labels(app), app.selection.hinted.value.length]).toEqual([["Undo the mistake"], 2]);
});

test("a card that a hint makes room for does settle in the place that is left", async () => {
  const app = await sit("?game=lacune&deal=40679004&suits=CDHS&fill=left&redeals=2");
  playOn(app, 6);
  const said = await followRound(app);
  const promised = said.flatMap((words, turn) => {
    const card = /(?:makes room for|you can settle) (.+)\./.exec(words)?.[1];
    return card ? [[card, said.slice(turn + 1)]] : [];
  });
  expect(promised).not.toEqual([]);
  for (const [card, later] of promised)
    expect(later).toContainEqual(expect.stringMatching(`^(To win, p|P)ut ${card} .*lengthens a run`));
});

test("with a redeal left the verdict calls no game lost, and gives the chance in reach", async () => {
  const app = await sit("?game=buchi&deal=2&fill=left&suits=BCDS&redeals=1");
  playOn(app, 1);
  await press(app, ASK);
  const [, times] = /^It cannot be won without a redeal\. .* about (\d+) times in 100\.$/.exec(status(app));
  expect(Math.abs(times - 100 * advise(app.play.state.value).chance)).toBeLessThanOrEqual(2.5);
});

test("the way back leads to a position of this round that wins, and blames no move", async () => {
  const app = await sit("?game=lacune&deal=40679004&suits=CDHS&fill=left&redeals=1");
  spoil(app);
  await press(app, ASK);
  await press(app, "Undo until winnable");
  expect([solve(app.play.state.value).verdict, status(app)]).toEqual([
    "winnable",
    "One move back: you can win from here, with no redeal.",
  ]);
});

test("advice whose search was cut short claims no loss", async () => {
  const hurried = {
    ...services(),
    decide: async () => ({ verdict: "unknown", line: null, nodes: 0 }),
    advise: async (state) => ({ ...advise(state), verdict: "unknown", proven: false }),
  };
  const app = await sit("?game=buchi&deal=2&fill=left&suits=BCDS&redeals=1", { services: hurried });
  playOn(app, 1);
  await press(app, ASK);
  expect(status(app)).toMatch(/^I cannot tell whether it can be won without a redeal\. .* times in 100\.$/);
  const said = await followRound(await sit("?game=buchi&deal=2&fill=left&suits=BCDS", { services: hurried }));
  expect(said.length).toBeGreaterThan(1);
  expect(said.filter((words) => !words.startsWith("I cannot find a way to win. "))).toEqual([]);
});
