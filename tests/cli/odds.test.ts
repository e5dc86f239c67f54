import { expect, test } from "vitest";
import { odds } from "../../src/index.ts";
import { launch, objectsIn, runJson } from "./command.ts";

// Rimpiattino's 25.15% is exact. The other ranges come from independent simulations and solvers.
test.each([
  ["rimpiattino --deals 100000", 0.99475, 0.99485],
  ["rimpiattino --deals 100000 --suits BCDS", 0.2514636, 0.2514636],
  ["buchi --deals 400 --suits BCDS", 0.228, 0.24],
  ["buchi --deals 400 --suits BCDS --fill left", 0.228, 0.24],
  ["buchi --deals 100", 0.671, 0.693],
  ["buchi --deals 30 --suits BCDS --fill both", 0.998, 1],
  ["lacune --deals 100 --suits CDHS", 0.236, 0.264],
  ["lacune --deals 40", 0.64, 0.712],
])("the interval of %s overlaps %f to %f", async (args, least, most) => {
  const [{ interval }] = await runJson(`odds ${args} --nodes 200000`);
  const [low, high] = interval;
  expect(low).toBeLessThanOrEqual(most);
  expect(high).toBeGreaterThanOrEqual(least);
  // Unknown deals widen an interval, and one wide enough overlaps anything.
  expect(high - low).toBeLessThan(0.45);
});

test.each([
  ["rimpiattino", { deals: 50_001, from: 4294967000, suits: "SDCB" }],
  ["buchi", { deals: 35, from: 4294967290, nodes: 1000 }],
])("any number of jobs gives the library's answer for %s", async (game, options) => {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const expected = odds(game, options);
  for (const jobs of ["1", "3"]) {
    expect(await runJson(["odds", game, ...flags, "--jobs", jobs])).toMatchObject([expected]);
  }
});

test("a terminal gets a progress bar, and Ctrl-C the count of the first deals", async () => {
  const env = { NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true" };
  const { child, ended, printed } = launch("odds rimpiattino --deals 4000000000 --jobs 2 --json", { env });
  await printed(/[1-9]\d* of 4000000000 deals/, "stderr");
  child.kill("SIGINT");
  const { status, stdout, stderr } = await ended;
  const [answer] = objectsIn(stdout);
  expect(answer).toMatchObject(odds("rimpiattino", { deals: answer.deals }));
  expect(stderr).toContain("Stopped after");
  expect(status).toBe(130);
});
