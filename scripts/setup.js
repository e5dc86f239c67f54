import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

// Runs before anything is installed, so it uses Node alone.

export const succeeds = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

export function run(command) {
  console.log(`\n> ${command}`);
  if (!succeeds(command)) process.exit(1);
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function installIfMissing() {
  // Without its scripts, npm does not build the package here only for the caller to build it again.
  if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
    run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
  }
}
