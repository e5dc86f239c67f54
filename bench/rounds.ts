// The best of a first round of Lacune, under `left` with fixed suits.
// PEER may name another program to compare with. It gets one layout a line, and prints `{"best":23}` for each.

import { execSync } from "node:child_process";
import { FRENCH } from "../src/cards/card.ts";
import { dealLayout } from "../src/games/gaps/deals.ts";
import { BEST_EFFORT } from "../src/games/gaps/effort.ts";
import { start } from "../src/games/gaps/rules.ts";
import { bestOfRound } from "../src/games/gaps/solver/best.ts";
import { percent } from "./percent.ts";

const DEALS = 1000;
const SUITS = "CDHS";
/** Ten times what the search behind a hint gets. */
const NODES = 10 * BEST_EFFORT.nodes;

const mean = (scores: number[]): string => (scores.reduce((a, b) => a + b) / scores.length).toFixed(2);

function timed<T>(work: () => T): [result: T, seconds: number] {
  const began = performance.now();
  return [work(), (performance.now() - began) / 1000];
}

const layouts = Array.from({ length: DEALS }, (_, index) => dealLayout("lacune", index + 1));
const [bests, seconds] = timed(() =>
  layouts.map((layout) =>
    bestOfRound(start(FRENCH, layout, { fill: "left", suits: SUITS }), { nodes: NODES }),
  ),
);
const scores = bests.map(({ score }) => score);
const proven = percent(bests.filter((best) => best.proven).length, DEALS);
console.log(`Deals 1 to ${DEALS}: mean best ${mean(scores)}, ${proven} proven, in ${seconds.toFixed(1)} s`);

const { PEER } = process.env;
if (PEER) {
  const input = layouts.map((layout) => layout.join(" ")).join("\n");
  const [output, theirSeconds] = timed(() => execSync(PEER, { input, encoding: "utf8" }));
  const theirs = output
    .trim()
    .split("\n")
    .map((line): number => JSON.parse(line).best);
  const count = (sign: number): number =>
    scores.filter((score, i) => Math.sign(score - theirs[i]) === sign).length;
  console.log(`The peer: mean best ${mean(theirs)}, in ${theirSeconds.toFixed(1)} s`);
  console.log(
    `Ours is higher in ${count(1)} deals and lower in ${count(-1)}, in ${(seconds / theirSeconds).toFixed(2)} of its time`,
  );
}
