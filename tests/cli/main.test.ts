import { expect, test } from "vitest";
import manifest from "../../package.json";
import { expectRefusal, launch, run } from "./command.ts";

test("--version is the package's", async () => {
  expect(await run("--version")).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test.each(["--help", "play --help", "deal --help", "help solve", "odds -h"])(
  "%s has examples",
  async (args) => {
    expect(await run(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Examples:\n +rimp/) });
  },
);

test.each([
  ["slove", /Did you mean solve/],
  ["--port 70000", /--port.*"70000"/],
  ["play --host=", /--host/],
  ["deal", /GAME/],
  ["deal klondike", /rimpiattino, enigma, lacune, buchi/],
  ["deal buchi --deal 4294967296", /1 to 4294967295/],
  ["deal buchi --count 1.5", /--count/],
  ["deal buchi --\x1b[2J", /unknown option/],
  ["solve buchi", /exactly one of/],
  ["solve buchi --deal 1 -", /exactly one of/],
  ["solve buchi --deal 1 --batch", /--batch/],
  ["solve buchi no-such-file\x1b[2J", /no-such-file.*no such file/],
  ["solve buchi tests", /directory/],
  ["solve buchi -", /empty/],
  ["solve buchi - --batch", /no layout/],
  ["solve buchi --layout 1B,QC", /Line 1: "QC".*Missing: 2B/],
  ["solve lacune --deal 1 --suits BCDS", /CDHS/],
  ["solve buchi --deal 1 --fill up", /right, left, both, montana or addiction/],
  ["solve rimpiattino --deal 1 --fill left", /Only lacune, buchi and montana/],
  ["solve buchi --deal 1 --timeout 0", /--timeout/],
  ["solve buchi --deal 1 --fill montana --suits BCDS", /montana takes no suits/],
  ["solve buchi --deal 1 --json --csv", /--csv.*--json/],
  ["deal buchi --level expert", /easy, medium or hard/],
  ["deal buchi --level easy --deal 1", /--level.*--deal/],
  ["deal buchi --fill left", /--fill needs --level/],
  ["deal rimpiattino --level hard", /easy/],
  ["odds rimpiattino --sight 2", /Only lacune, buchi and montana/],
  ["odds enigma", /exactly one/],
  ["odds buchi --jobs 0", /--jobs/],
])("%j is refused", async (args, reason) => {
  expectRefusal(await run(args), reason);
});

test("a closed pipe ends the run quietly", async () => {
  const { child, ended, printed } = launch("deal buchi --deal 1 --count 4294967295");
  await printed(/\n/);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("colour is for terminals, and NO_COLOR turns it off", async () => {
  const terminal = `--import=data:text/javascript,import{WriteStream}from'node:tty';Object.assign(process.stdout,{isTTY:true,getColorDepth:WriteStream.prototype.getColorDepth})`;
  const draw = async (env) =>
    (await run("solve rimpiattino --deal 1", { env: { CI: undefined, ...env } })).stdout;
  const plain = await draw({ TERM: "xterm" });
  expect(plain).not.toContain("\x1b");
  expect(await draw({ TERM: "xterm", NODE_OPTIONS: terminal })).toContain("\x1b[31m");
  expect(await draw({ TERM: "xterm", NODE_OPTIONS: terminal, NO_COLOR: "1" })).toBe(plain);
});
