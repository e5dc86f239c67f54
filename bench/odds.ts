// How the built command scales: with jobs, with deals and with the length of a batch.

import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../dist/node/cli/main.js", import.meta.url));
const REPORT_USAGE = `data:text/javascript,
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`;

interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** A shell feeds the batch, since a child's peak memory starts from that of its parent. */
function measure(args: string, feed?: string): Cost {
  const source = feed ? `"$NODE" "$MAIN" ${feed} | ` : "";
  const command = `${source}"$NODE" --import "$REPORT_USAGE" "$MAIN" ${args} --json; exit`;
  const began = performance.now();
  const { status, stderr } = spawnSync(command, {
    shell: true,
    env: { ...process.env, NODE: process.execPath, MAIN, REPORT_USAGE },
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`${args} failed. Has \`npm run build:node\` been run?\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(stderr);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

function compare(title: string, a: Cost, b: Cost): void {
  const ratio = (key: keyof Cost, unit: string) =>
    `×${(b[key] / a[key]).toFixed(2)} (${a[key].toFixed(1)} → ${b[key].toFixed(1)} ${unit})`;
  console.log(title);
  console.log(
    `  time ${ratio("seconds", "s")}, CPU ${ratio("cpuSeconds", "s")}, memory ${ratio("megabytes", "MB")}`,
  );
}

const odds = (game: string, deals: number, jobs: number) =>
  measure(`odds ${game} --deals ${deals} --jobs ${jobs}`);
const batch = (lines: number) =>
  measure("solve rimpiattino - --batch", `deal rimpiattino --deal 1 --count ${lines}`);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
const tenMillion = odds("rimpiattino", 10_000_000, 1);
compare("odds rimpiattino, from two jobs to one", odds("rimpiattino", 10_000_000, 2), tenMillion);
compare("odds buchi, from two jobs to one", odds("buchi", 1000, 2), odds("buchi", 1000, 1));
compare("odds rimpiattino, from 1 to 10 million deals", odds("rimpiattino", 1_000_000, 1), tenMillion);
compare("solve rimpiattino --batch, from 10,000 to 100,000 lines", batch(10_000), batch(100_000));
