import { expect, test } from "vitest";
import { markupOf, visit } from "../../../../../tests/table.ts";
import { tallyDeals } from "../../tally.ts";
import { load } from "./odds.tsx";
import { simulate } from "./simulation.tsx";

test("the simulation plays the deals that it draws, and wins about one in four", () => {
  let deal = 0;
  const won = simulate(2000, () => ++deal).filter(Boolean).length;
  expect(won).toBe(tallyDeals(1, 2000).won);
  expect(won / 2000).toBeCloseTo(0.251, 1);
});

test("the odds open on the simulation, and fold the 29 rows that are almost never won", async () => {
  const app = await visit();
  const markup = markupOf(app, await load(app.table), { isLive: true, Heading: "h3" });
  expect(markup.indexOf("100 partite")).toBeGreaterThan(0);
  expect(markup.indexOf("100 partite")).toBeLessThan(markup.indexOf("Una su dieci"));
  const [folded] = /<details.*?<\/details>/.exec(markup);
  expect(folded.match(/scope="row"/g)).toHaveLength(29);
});
