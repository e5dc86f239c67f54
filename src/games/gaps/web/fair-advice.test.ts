import { expect, test } from "vitest";
import { askHint, labels, press, services, sitAt, status } from "../../../../tests/gaps-table.ts";
import { playOn } from "../../../../tests/table.ts";
import { advise } from "../advice.ts";
import { score } from "../settling.ts";
import { bestOfRound } from "../solver/best.ts";
import { solve } from "../solver/solve.ts";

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
  "in Lacune 40679004 under %s, a hint says to redeal only once the best of the round is reached",
  async (fill) => {
    const app = await sit(`?game=lacune&deal=40679004&suits=CDHS&fill=${fill}&redeals=2`);
    spoil(app);
    const best = bestOfRound(app.play.state.value);
    const gain = best.score - score(app.play.state.value);
    const said = await followRound(app);
    expect(score(app.play.state.value)).toBe(best.score);
    expect(said[0]).toContain(`To settle ${gain} more cards, put`);
    expect(said.slice(-2)).toEqual([
      expect.stringMatching(/^To settle .*: it lengthens a run\./),
      "No more cards can be settled: redeal.",
    ]);
    expect(labels(app)).toContain("Redeal (2)");
  },
);

test("a card that a hint makes room for does settle in the place that is left", async () => {
  const app = await sit("?game=lacune&deal=40679004&suits=CDHS&fill=left&redeals=2");
  playOn(app, 6);
  const said = await followRound(app);
  const promised = said.flatMap((words, turn) => {
    const card = /(?:makes room for|you settle) (.+)\./.exec(words)?.[1];
    return card ? [[card, said.slice(turn + 1)]] : [];
  });
  expect(promised).not.toEqual([]);
  for (const [card, later] of promised)
    expect(later).toContainEqual(expect.stringMatching(`put ${card} .*lengthens a run`));
});

test("with a redeal left the verdict calls no game lost, and counts the cards that can be settled first", async () => {
  const app = await sit("?game=buchi&deal=2&fill=left&suits=BCDS&redeals=1");
  playOn(app, 1);
  const gain = bestOfRound(app.play.state.value).score - score(app.play.state.value);
  await press(app, ASK);
  expect(status(app)).toBe(`It cannot be won without a redeal. First you can settle ${gain} more cards.`);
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

test("advice whose search was cut short says that it is not proven", async () => {
  const hurried = {
    ...services(),
    decide: async () => ({ verdict: "unknown", line: null, nodes: 0 }),
    advise: async (state) => ({ ...advise(state), verdict: "unknown", proven: false }),
  };
  const app = await sit("?game=buchi&deal=2&fill=left&suits=BCDS&redeals=1", { services: hurried });
  const said = await followRound(app);
  expect(said.length).toBeGreaterThan(1);
  expect(said.filter((words) => !/not proven/i.test(words))).toEqual([]);
  await press(app, ASK);
  expect(status(app)).toMatch(/^I cannot tell whether it can be won without a redeal/);
});
