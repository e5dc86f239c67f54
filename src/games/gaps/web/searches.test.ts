import { beforeEach, expect, it, vi } from "vitest";
import { FRENCH } from "../../../cards/card.ts";
import { dealLayout } from "../deals.ts";
import { start } from "../rules.ts";
import { decideInSlices } from "../ruling.ts";
import { finish } from "../solver/meter.ts";
import { createSearches } from "./searches.ts";

const searches = createSearches();
const { cancel, pause } = searches;
const solve = (position) => searches.decide(position, { nodes: Infinity });
const solveAtOnce = (position, budget = {}) => finish(decideInSlices(position, budget));

const lacune = (deal, fill) => start(FRENCH, dealLayout("lacune", deal), { fill });
const deals = (fill) => Array.from({ length: 30 }, (_, i) => lacune(i + 1, fill));
const long = (fill) => deals(fill).find((each) => solveAtOnce(each, { nodes: 20_000 }).verdict === "unknown");
const short = deals("right").find((each) => solveAtOnce(each, { nodes: 3000 }).verdict === "winnable");

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout"] }));

it.each(["right", "both"])("under %s, gives the answer of an unbroken search", async (fill) => {
  expect(await solve(long(fill))).toEqual(solveAtOnce(long(fill)));
});

it.each(["right", "both"])("under %s, drops the searches asked before a cancellation", async (fill) => {
  // The pause holds each search after one slice.
  pause(100);
  const before = [solve(long(fill)), solve(long(fill))];
  await nextTask();
  cancel();
  vi.advanceTimersByTime(100);
  const after = solve(short);
  expect(await Promise.all(before)).toEqual([null, null]);
  expect(await after).toEqual(solveAtOnce(short));
});

it("goes on after a search that throws", async () => {
  await expect(solve({ ...short, deck: { ...FRENCH, ranks: 15 } })).rejects.toThrow(RangeError);
  expect(await solve(short)).toEqual(solveAtOnce(short));
});

it("holds a search for as long as it pauses", async () => {
  const position = long("right");
  const answered = vi.fn();
  pause(100);
  const solution = solve(position).then(answered);
  // More turns than the search has slices.
  for (let turn = 0; turn < 5000; turn++) await nextTask();
  expect(answered).not.toHaveBeenCalled();
  vi.advanceTimersByTime(100);
  await solution;
  expect(answered).toHaveBeenCalledWith(solveAtOnce(position));
});
