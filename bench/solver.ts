// The solver on pinned deals, for each game and rule. Each line has a process of its own, for its peak memory.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { dealLayout, DECKS } from "../src/games/gaps/deals.ts";
import { FILLS, readFill, startsWithTwos } from "../src/games/gaps/position.ts";
import { start } from "../src/games/gaps/rules.ts";
import { solve } from "../src/games/gaps/solver/solve.ts";
import { cpuMilliseconds } from "./clock.ts";
import { percentile } from "./percentile.ts";

const DEALS = 100;
const NODES = 2_000_000;
const HEADINGS = "game,fill,suits,won,unknown,median ms,p99 ms,total s,nodes,peak MB".split(",");

const line = (cells: readonly (string | number)[]): string =>
  cells.map((cell) => String(cell).padStart(10)).join(" ");

function measure(game: "lacune" | "buchi", fill: string, suits: string): string {
  const deck = DECKS[game];
  const options = { fill: readFill(fill), suits: suits === "fixed" ? deck.suits.join("") : null };
  const runs = Array.from({ length: DEALS }, (_, i) => {
    const position = start(deck, dealLayout(game, i + 1), options);
    const began = cpuMilliseconds();
    return { ...solve(position, { nodes: NODES }), time: cpuMilliseconds() - began };
  });
  const times = runs.map(({ time }) => time);
  const count = (verdict: string) => runs.filter((run) => run.verdict === verdict).length;
  const seconds = times.reduce((sum, time) => sum + time) / 1000;
  const nodes = runs.reduce((sum, run) => sum + run.nodes, 0);
  const peak = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  const speed = [percentile(times, 0.5).toFixed(1), percentile(times, 0.99).toFixed(1), seconds.toFixed(2)];
  return line([game, fill, suits, count("winnable"), count("unknown"), ...speed, nodes, peak]);
}

const [game, fill, suits] = process.argv.slice(2);
if (game === "lacune" || game === "buchi") {
  console.log(measure(game, fill, suits));
} else {
  console.log(
    `Deals 1 to ${DEALS} on ${cpus()[0]?.model}, Node ${process.version}. Peak memory includes Node's.`,
  );
  console.log(line(HEADINGS));
  const self = [...process.execArgv, fileURLToPath(import.meta.url)];
  for (const game of ["lacune", "buchi"]) {
    // `left` is the mirror image of `right`.
    for (const fill of FILLS.filter((fill) => fill !== "left")) {
      for (const suits of startsWithTwos(fill) ? ["open"] : ["fixed", "open"]) {
        execFileSync(process.execPath, [...self, game, fill, suits], { stdio: "inherit" });
      }
    }
  }
}
