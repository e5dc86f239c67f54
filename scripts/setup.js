import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";

// Runs before anything is installed, so it uses Node alone.

export const succeeds = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

export function run(command) {
  console.log(`\n> ${command}`);
  if (!succeeds(command)) process.exit(1);
}

/** Each command's output is held back and shown whole when it ends. All run to the end, even if one fails. */
export async function runTogether(commands) {
  console.log(`\nRunning at once: ${commands.join("; ")}`);
  const start = Date.now();
  const failed = [];
  async function runHeld(command) {
    const child = spawn(command, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
    const [status] = await once(child, "close");
    if (status !== 0) failed.push(command);
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(`\n> ${command}: ${status === 0 ? "passed" : "FAILED"} after ${seconds} s`);
    await new Promise((resolve) => process.stdout.write(Buffer.concat(output), resolve));
  }
  await Promise.all(commands.map(runHeld));
  if (failed.length === 0) return;
  console.error(`\nFailed: ${failed.join("; ")}`);
  process.exit(1);
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function installIfMissing() {
  // Without its scripts, npm does not build the package here only for the caller to build it again.
  if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
    run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
  }
}
