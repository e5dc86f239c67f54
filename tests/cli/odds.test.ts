import { expect, test } from "vitest";
import { odds } from "../../src/index.ts";
import { launch, objectsIn, run, runJson } from "./command.ts";

// An independent solver gave these counts for the same deals.
test.each([
  ["buchi --deals 200 --suits BCDS", 43],
  ["buchi --deals 200 --suits BCDS --fill left", 45],
  ["buchi --deals 40", 24],
  ["buchi --deals 10 --suits BCDS --fill both", 10],
  ["lacune --deals 40 --suits CDHS", 11],
  ["lacune --deals 8 --fill left", 4],
])("%s finds %i winnable", async (args, winnable) => {
  expect(await runJson(`odds ${args}`)).toMatchObject([{ winnable, unknown: 0 }]);
});

// Rimpiattino's 25.15% is exact. The other shares come from independent simulations.
test.each([
  ["rimpiattino --deals 100000", "winnable", 0.9948],
  ["rimpiattino --deals 100000 --suits BCDS", "winnable", 0.2514636],
  ["buchi --deals 4000 --sight 3", "won", 0.0104],
  ["buchi --deals 4000 --sight 3 --redeals 2", "won", 0.3495],
  ["buchi --deals 4000 --sight 1 --redeals 2", "won", 0.2755],
])("%s counts as %s a share near %f", async (args, field, share) => {
  const [{ deals, interval, [field]: count }] = await runJson(`odds ${args}`);
  const deviation = Math.sqrt((share * (1 - share)) / deals);
  expect(Math.abs(count / deals - share)).toBeLessThan(3 * deviation);
  expect((interval[1] - interval[0]) / deviation).toBeCloseTo(2 * 1.96, 0);
});

test("with redeals and no sight, it counts the games that the hints win", async () => {
  const args = "odds buchi --deals 40 --suits BCDS";
  const [[{ winnable }], [{ won, redeals }]] = [await runJson(args), await runJson(`${args} --redeals 2`)];
  expect([won > 2 * winnable, redeals]).toEqual([true, 2]);
  expect((await run(`${args} --redeals 1`)).stdout).toContain("by following the hints");
});

test("--csv gives the numbers of --json", async () => {
  const args = "odds buchi --deals 20 --fill left --nodes 500";
  const [{ winnable, unknown, interval }] = await runJson(args);
  expect((await run(`${args} --csv`)).stdout).toBe(
    `game,from,suits,fill,deals,winnable,unknown,low,high\nbuchi,1,,left,20,${winnable},${unknown},${interval}\n`,
  );
});

test.each([
  ["rimpiattino", { deals: 50_001, from: 4294967000, suits: "SDCB" }],
  ["buchi", { deals: 35, from: 4294967290, nodes: 1000 }],
  ["buchi", { deals: 12, redeals: 1, suits: "BCDS" }],
  ["lacune", { deals: 35, sight: 2, redeals: 2, fill: "montana" }],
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
