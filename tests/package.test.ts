import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deal, solve, start } from "../src/index.ts";
import { launchProgram, outputOf, ROOT, scratchFolder } from "./cli/command.ts";

const INSTALL_TIMEOUT = 300_000;

const PROGRAM = `
import { deal, solve, start } from "rimpiattino";
console.log(JSON.stringify(solve(start("buchi", deal("buchi", 7)))));
`;
const ANSWER = `${JSON.stringify(solve(start("buchi", deal("buchi", 7))))}\n`;

const tool = (name, args, cwd) => outputOf(join(ROOT, "node_modules/.bin", name), args, { cwd });

/** Packs the checkout's build as it is. `npm pack` would build anew, under the tests that are using it. */
async function pack() {
  const copy = scratchFolder();
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(scripts.prepare, "a git URL installs only if the package builds itself").toContain("npm run build");
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  for (const name of ["dist", "README.md", "LICENSE"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  return join(copy, (await outputOf("npm", ["pack", "--silent"], { cwd: copy })).trim());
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
  const bundle = readdirSync(join(cwd, "dist/assets")).find((name) => /^index-.*\.js$/.test(name));
  // A browser build has stubs in place of Node's modules, so a library that used one would fail here.
  expect(await outputOf(process.execPath, [join(cwd, "dist/assets", bundle)])).toBe(ANSWER);
}

async function expectTypes(cwd) {
  const misuse = '// @ts-expect-error no such game\ndeal("klondike", 1);';
  writeFileSync(join(cwd, "typed.ts"), `${PROGRAM}${misuse}`);
  await tool("tsc", ["--noEmit", "--strict", "--module", "nodenext", "typed.ts"], cwd);
}

test("a packed copy passes publint, and works installed", { timeout: INSTALL_TIMEOUT }, async () => {
  const tarball = await pack();
  const project = await install(tarball);
  await Promise.all([
    tool("publint", ["--strict", tarball], project),
    expectToWork(project),
    expectToBundle(project),
    expectTypes(project),
  ]);
});
