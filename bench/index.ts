// `npm run bench` runs every benchmark; `npm run bench -- solver` runs one.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const NAMES = ["solver", "rounds", "advice", "shapes", "review", "odds", "page", "hints"];
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !NAMES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${NAMES.join(", ")}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : NAMES) {
  console.log(`\n== ${name}`);
  const file = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, file], { stdio: "inherit" });
  if (status !== 0) process.exit(1);
}
