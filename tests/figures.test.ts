import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  ADVICE_PLAY,
  FOUR_NINES,
  MODEL_PLAY,
  PERFECT_PLAY,
  SHAPE_PLAY,
  shareOf,
  THREE_ROWS,
} from "../src/games/gaps/figures.ts";
import { MEASURED, quotedShares, sharesOf } from "../src/games/rimpiattino/figures.ts";
import { tallyDeals } from "../src/games/rimpiattino/tally.ts";

const percent = (share, digits = 1) =>
  share.toLocaleString("en", { style: "percent", minimumFractionDigits: digits });
const { won, winnable, second, byNine, byAny } = quotedShares();

const textOf = (file) => readFileSync(new URL(`../${file}`, import.meta.url), "utf8");

/** The rows of the table whose first heading starts so: for each row's label, the percentages in its other cells. */
function tableOf(file, heading) {
  const tables = textOf(file).split("\n\n");
  const [, , ...rows] = tables.find((table) => table.startsWith(`| ${heading}`)).split("\n");
  const cells = rows.map((row) => row.split("|").slice(1));
  return Object.fromEntries(cells.map(([label, ...rest]) => [label.trim(), rest.join().match(/[\d.]+%/g)]));
}

test("the README gives the share of deals that are won, and of those that can be", () => {
  expect(textOf("README.md")).toContain(
    `wins ${percent(won)} of Rimpiattino deals, yet ${percent(winnable)} can be won`,
  );
});

test("the docs give Rimpiattino's odds as the page does", () => {
  expect(tableOf("docs/solver.md", "Rimpiattino")).toMatchObject({
    "Won, last chance included": [percent(won, 3)],
    "Won by some arrangement": [percent(winnable, 2)],
    "Exactly 0, 1, 2, 3 arrangements win": MEASURED.byWinning
      .slice(0, 4)
      .map((deals) => percent(deals / MEASURED.deals, 2)),
    "After a loss: a random other one wins; one that moves every suit; any": [second, byNine, byAny].map(
      (share) => percent(share),
    ),
  });
});

test.each(PERFECT_PLAY)("the docs give how often $name can be won", ({ name, interval }) => {
  expect(tableOf("docs/solver.md", "Winnable")[name]).toEqual(interval.map((share) => percent(share)));
});

test("the docs give how often the hints win", () => {
  const rows = ADVICE_PLAY.map((row) => [
    "suits" in row.rules ? `${row.name}, suits fixed` : row.name,
    [percent(shareOf(row).share)],
  ]);
  expect(tableOf("docs/solver.md", "Won by following the hints")).toEqual(Object.fromEntries(rows));
});

test("the docs and the strategy pages give the lesson of the shapes from its two shapes", () => {
  const [even, uneven] = SHAPE_PLAY.slice(-2).map(({ shape }) => shape);
  expect([even, uneven]).toEqual([
    [9, 9, 9, 9],
    [0, 12, 12, 12],
  ]);
  expect(textOf("docs/solver.md")).toContain(
    `${FOUR_NINES} times in 100 from ${even.join(", ")}, and ${THREE_ROWS} from ${uneven.join(", ")}`,
  );
});

test.each(["Lacune", "Buchi"])("the docs give how often the model player wins %s", (name) => {
  const shares = MODEL_PLAY.wins.map((wins) => percent(wins[name.toLowerCase()] / MODEL_PLAY.deals));
  expect(tableOf("docs/levels.md", "Game  ")[name]).toEqual(shares);
});

test("Rimpiattino's measured tally adds up, and other deals agree with it", () => {
  expect(MEASURED.byWinning.reduce((sum, deals) => sum + deals)).toBe(MEASURED.deals);
  const fresh = sharesOf(tallyDeals(MEASURED.deals + 1, 100_000));
  for (const [name, share] of Object.entries(sharesOf(MEASURED)))
    expect(fresh[name], name).toBeCloseTo(share, 2);
});
