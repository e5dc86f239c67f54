import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ADVICE_PLAY, MODEL_PLAY, PERFECT_PLAY, shareOf } from "../src/games/gaps/figures.ts";
import { MEASURED, quotedShares, sharesOf } from "../src/games/rimpiattino/figures.ts";
import { tallyDeals } from "../src/games/rimpiattino/tally.ts";

const percent = (share, digits = 1) =>
  share.toLocaleString("en", { style: "percent", minimumFractionDigits: digits });
const { won, winnable, second, byNine, byAny } = quotedShares();

test.each(
  Object.entries({
    "README.md": [percent(won), percent(winnable)],
    "docs/solver.md": [
      percent(won, 3),
      percent(winnable, 2),
      ...MEASURED.byWinning.slice(0, 4).map((deals) => percent(deals / MEASURED.deals, 2)),
      ...[second, byNine, byAny].map((share) => percent(share)),
      ...PERFECT_PLAY.flatMap(({ interval }) => interval.map((share) => percent(share))),
      ...ADVICE_PLAY.map((row) => percent(shareOf(row).share)),
    ],
    "docs/levels.md": MODEL_PLAY.wins.flatMap(({ lacune, buchi }) =>
      [lacune, buchi].map((won) => percent(won / MODEL_PLAY.deals)),
    ),
  }),
)("%s quotes the figures that the page shows", (file, figures) => {
  const quoted = readFileSync(new URL(`../${file}`, import.meta.url), "utf8").match(/[\d.]+%/g);
  expect(quoted).toEqual(expect.arrayContaining(figures));
});

test("Rimpiattino's measured tally adds up, and other deals agree with it", () => {
  expect(MEASURED.byWinning.reduce((sum, deals) => sum + deals)).toBe(MEASURED.deals);
  const fresh = sharesOf(tallyDeals(MEASURED.deals + 1, 100_000));
  for (const [name, share] of Object.entries(sharesOf(MEASURED)))
    expect(fresh[name], name).toBeCloseTo(share, 2);
});
