import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const MAIN = join(ROOT, "dist/node/cli/main.js");

/** The test runner's own settings would colour the output and make builds development ones. */
const ENV = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, NODE_ENV: undefined };

const quoted = (word) => (/^[\w-]+$/.test(word) ? word : `"${word}"`);

/** Starts a program, which ends with the test at the latest. */
export function launchProgram(program, args, { env, cwd = ROOT } = {}) {
  const options = { cwd, env: { ...ENV, ...env } };
  // On Windows, npm and the commands that it installs are scripts, which only a shell can start.
  const child =
    process.platform === "win32" && program !== process.execPath
      ? spawn([program, ...args].map(quoted).join(" "), { ...options, shell: true })
      : spawn(program, args, options);
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  // A program may end without reading all of its input.
  child.stdin.on("error", () => {});
  onTestFinished(() => child.kill("SIGKILL"));
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));

  /** The match, once the stream holds one. */
  async function printed(pattern, stream = "stdout") {
    const failed = ended.then(({ stderr }) => new Error(`It ended without printing ${pattern}: ${stderr}`));
    while (!pattern.test(output[stream])) {
      const event = await Promise.race([once(child[stream], "data"), failed]);
      if (event instanceof Error) throw event;
    }
    return output[stream].match(pattern);
  }
  return { child, ended, printed };
}

/** The standard output of a program that must succeed. */
export async function outputOf(program, args, options) {
  const { child, ended } = launchProgram(program, args, options);
  child.stdin.end();
  const { status, stdout, stderr } = await ended;
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const wordsOf = (args) => (Array.isArray(args) ? args : args.split(" "));

/** Starts the built command. `args` is an array, or words between spaces. */
export const launch = (args, options) => launchProgram(process.execPath, [MAIN, ...wordsOf(args)], options);

export function run(args, { input, ...options } = {}) {
  const { child, ended } = launch(args, options);
  child.stdin.end(input);
  return ended;
}

export const objectsIn = (text) => (text.match(/.+/g) ?? []).map((line) => JSON.parse(line));

/** The objects that a successful run prints under `--json`. */
export async function runJson(args, options) {
  const { status, stdout, stderr } = await run([...wordsOf(args), "--json"], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return objectsIn(stdout);
}

/** A refusal is status 2, no output and one line that gives the reason. */
export function expectRefusal({ status, stdout, stderr }, reason) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^rimpiattino: \P{Cc}+\n$/u);
  expect(stderr).toMatch(reason);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rimpiattino-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
