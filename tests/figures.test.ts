import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MODEL_PLAY, modelShare, PERFECT_PLAY } from "../src/games/gaps/figures.ts";
import { MEASURED, quotedShares, sharesOf } from "../src/games/rimpiattino/figures.ts";
import { tallyDeals } from "../src/games/rimpiattino/tally.ts";

// The docs quote the figures that the page shows.

const read = (file) => readFileSync(new URL(`../${file}`, import.meta.url), "utf8");
const percent = (share, digits = 1) => `${(share * 100).toFixed(digits)}%`;
const percentsIn = (text) => text.match(/[\d.]+%/g);
const lineWith = (file, ...words) =>
  read(file)
    .split("\n")
    .find((line) => words.every((word) => line.includes(word)));

const { won, winnable, second, byNine, byAny } = quotedShares();

test("the README quotes Rimpiattino's odds", () => {
  expect(percentsIn(lineWith("README.md", "Rimpiattino", "%"))).toEqual([percent(won), percent(winnable)]);
});

test.each([
  ["last chance included", [percent(won, 3)]],
  ["some arrangement", [percent(winnable, 2)]],
  ["Exactly 0, 1, 2, 3", MEASURED.byWinning.slice(0, 4).map((deals) => percent(deals / MEASURED.deals, 2))],
  ["After a loss", [second, byNine, byAny].map((share) => percent(share))],
])("docs/solver.md: %s", (words, figures) => {
  expect(percentsIn(lineWith("docs/solver.md", words))).toEqual(figures);
});

test("docs/solver.md gives perfect play in Lacune and Buchi", () => {
  for (const { fill, ...games } of PERFECT_PLAY)
    for (const [game, { deals, interval }] of Object.entries(games)) {
      const line = lineWith("docs/solver.md", `\`${fill}\``, `odds ${game}`, `--deals ${deals}`);
      expect(percentsIn(line)).toEqual(interval.map((share) => percent(share)));
    }
});

test.each(["Lacune", "Buchi"])("docs/levels.md gives the model's wins in %s", (name) => {
  const { sight, deals, wins } = MODEL_PLAY;
  expect(read("docs/levels.md")).toContain(`--sight ${sight} --redeals R --deals ${deals}`);
  const shares = wins.map((row) => modelShare(row[name.toLowerCase()]));
  expect(lineWith("docs/levels.md", `| ${name}`, "±").match(/[\d.]+% ± [\d.]+/g)).toEqual(
    shares.map(({ share, margin }) => `${percent(share)} ± ${(margin * 100).toFixed(1)}`),
  );
});

test("Rimpiattino's measured tally adds up, and other deals agree with it", () => {
  expect(MEASURED.byWinning.reduce((sum, deals) => sum + deals)).toBe(MEASURED.deals);
  const fresh = sharesOf(tallyDeals(MEASURED.deals + 1, 100_000));
  for (const [name, share] of Object.entries(sharesOf(MEASURED)))
    expect(fresh[name], name).toBeCloseTo(share, 2);
});
