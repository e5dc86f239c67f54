import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { deal, solve, start } from "../src/index.ts";
import { launchProgram, outputOf, ROOT, scratchFolder } from "./cli/command.ts";

const INSTALL_TIMEOUT = 900_000;
const NOT_SOURCE = [".git", "node_modules", "dist", "test-results", "playwright-report"];

const PROGRAM = `
import { deal, solve, start } from "rimpiattino";
console.log(JSON.stringify(solve(start("buchi", deal("buchi", 7)))));
`;
const ANSWER = `${JSON.stringify(solve(start("buchi", deal("buchi", 7))))}\n`;

const tool = (name, args, cwd) => outputOf(join(ROOT, "node_modules/.bin", name), args, { cwd });

/** Packing builds, so it is done in a copy: other tests are using the checkout's build. */
function copySources() {
  const copy = scratchFolder();
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)) });
  return copy;
}

async function install(source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "program.js"), PROGRAM);
  await outputOf("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], { cwd });
  return cwd;
}

async function expectToWork(cwd) {
  const command = join(cwd, "node_modules/.bin/rimpiattino");
  expect(await outputOf(command, ["solve", "buchi", "--deal", "7", "--json"], { cwd })).toMatch(/"winnable"/);
  expect(await outputOf(command, ["odds", "rimpiattino", "--deals", "10"], { cwd })).toMatch(/of 10 deals/);
  expect(await outputOf(process.execPath, ["program.js"], { cwd })).toBe(ANSWER);

  const [address] = await launchProgram(command, ["--port", "0", "--no-open"], { cwd }).printed(/http\S+/);
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], address));
  expect(script.headers.get("content-type")).toContain("javascript");
}

async function expectToBundle(cwd) {
  writeFileSync(join(cwd, "index.html"), '<script type="module" src="program.js"></script>');
  writeFileSync(join(cwd, "vite.config.js"), "export default { build: { modulePreload: false } };");
  await tool("vite", ["build"], cwd);
  const [bundle] = readdirSync(join(cwd, "dist/assets"));
  // A browser build has stubs in place of Node's modules, so a library that used one would fail here.
  expect(await outputOf(process.execPath, [join(cwd, "dist/assets", bundle)])).toBe(ANSWER);
}

async function expectTypes(cwd) {
  const misuse = '// @ts-expect-error no such game\ndeal("klondike", 1);';
  writeFileSync(join(cwd, "typed.ts"), `${PROGRAM}${misuse}`);
  await tool("tsc", ["--noEmit", "--strict", "--module", "nodenext", "typed.ts"], cwd);
}

test("a packed copy passes publint, and works installed", { timeout: INSTALL_TIMEOUT }, async () => {
  const copy = copySources();
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const packed = scratchFolder();
  await outputOf("npm", ["pack", "--pack-destination", packed], { cwd: copy });
  const tarball = join(packed, readdirSync(packed)[0]);
  await tool("publint", ["--strict", tarball], packed);

  const project = await install(tarball);
  await expectToWork(project);
  await expectToBundle(project);
  await expectTypes(project);
});

test("a git URL builds itself, and works installed", { timeout: INSTALL_TIMEOUT }, async () => {
  const cwd = copySources();
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args) => outputOf("git", [...settings.flatMap((line) => ["-c", line]), ...args], { cwd });
  await git("init");
  await git("add", ".");
  await git("commit", "--no-verify", "--message", "Copy the sources");
  await expectToWork(await install(`git+${pathToFileURL(cwd)}`));
});
