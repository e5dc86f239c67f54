import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { deal, outcome, play, print, solve, start } from "../../src/index.ts";
import { rimpiattinoCases } from "../cases.ts";
import { expectRefusal, launch, objectsIn, run, runJson, scratchFolder } from "./command.ts";

const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=128" };

const lineOf = (number) => deal("rimpiattino", number).join(" ");

function feedForever(child, text) {
  const source = new Readable({ read: () => source.push(text.repeat(1000)) });
  source.pipe(child.stdin);
}

test("a number, a text, a file and standard input give one answer", async () => {
  const file = join(scratchFolder(), "tavolo è.csv");
  writeFileSync(file, `\ufeffCarte\r\n${deal("rimpiattino", 123).join(";\r\n")}`, "utf16le");
  const answer = await runJson("solve rimpiattino --deal 123");
  const dealt = await run("deal rimpiattino --deal 123 --json");
  expect(answer[0].arrangements).toHaveLength(24);
  expect(await runJson(["solve", "rimpiattino", "--layout", lineOf(123)])).toEqual(answer);
  expect(await runJson(["solve", "rimpiattino", file])).toEqual(answer);
  expect(await runJson("solve rimpiattino -", { input: dealt.stdout })).toEqual(answer);
});

test("--suits narrows the question, and a loss is no error", async () => {
  expect(await runJson("solve rimpiattino --deal 123 --suits dcbs")).toEqual([
    { verdict: "unwinnable", arrangements: [{ suits: "DCBS", won: false, faceDown: 3 }] },
  ]);
});

test("one arrangement wins an Enigma", async () => {
  const [{ arrangements }] = await runJson("solve enigma --deal 7");
  expect(arrangements.filter(({ won }) => won)).toHaveLength(1);
});

test.each([
  ["buchi", 7, "right"],
  ["lacune", 1, "both"],
])("the moves for %s deal %i, fill %s, win in JSON and as printed", async (game, number, fill) => {
  const args = `solve ${game} --deal ${number} --fill ${fill}`;
  const [{ suits, moves }] = await runJson(args);
  expect(outcome(moves.reduce(play, start(game, deal(game, number), { suits, fill })))).toBe("won");

  const { stdout } = await run(args);
  const printed = [];
  for (const [, count, card, row, place] of stdout.matchAll(/(\d+)\. +(\w+) to row (\d), place (\d+)/g)) {
    printed[count - 1] = { card, row: Number(row), place: Number(place) };
  }
  expect(printed).toEqual(moves);
  expect(stdout).toContain(`Winnable with the suits ${suits}`);
});

test.each([
  ["rimpiattino", "--deal 3", ""],
  ["buchi", "--deal 2", "--fill left"],
  ["buchi", "--deal 7 --suits BCDS", ""],
  ["buchi", "--deal 12", "--fill montana"],
])("what is printed for %s %s %s reads back", async (game, source, rule) => {
  const args = `solve ${game} ${source} ${rule}`.trim();
  const { stdout } = await run(args);
  expect(await runJson(`solve ${game} - ${rule}`.trim(), { input: stdout })).toEqual(await runJson(args));
});

describe("a position", () => {
  const opening = start("buchi", deal("buchi", 7), { suits: "DCBS" });
  const state = solve(opening).moves.slice(0, 10).reduce(play, opening);
  const input = state.heads
    .flatMap((suit, row) => [
      `1${suit}`,
      ...state.cells.slice(row * 10, row * 10 + 10).map((cell) => cell ?? "-"),
    ])
    .join(" ");

  test("is solved from where it stands, with its aces", async () => {
    const [{ suits, moves }] = await runJson("solve buchi -", { input });
    expect([suits, outcome(moves.reduce(play, state))]).toEqual(["DCBS", "won"]);
  });

  test("is refused with other --suits, in a batch on its line alone", async () => {
    expectRefusal(await run("solve buchi - --suits BCDS", { input }), /--suits BCDS contradicts.*DCBS/);
    const { stdout } = await run("solve buchi --batch --suits BCDS --json", {
      input: `${input}\n${deal("buchi", 7)}`,
    });
    expect(objectsIn(stdout)).toMatchObject([{ code: "bad-suits" }, { verdict: "unwinnable" }]);
  });

  test("loses its aces under montana, with a warning", async () => {
    const { stdout } = await run("solve buchi - --fill montana --json", { input });
    expect(JSON.parse(stdout).warning).toMatch(/montana takes no suits/);
  });
});

test("rows of another shape get no verdict", async () => {
  const input = print("buchi", deal("buchi", 7));
  expectRefusal(await run("solve rimpiattino - --json", { input }), /4 lines of 10/);
});

test("a search that runs out of time is unknown", async () => {
  expect(await runJson("solve lacune --deal 2 --timeout 0.000001")).toMatchObject([{ verdict: "unknown" }]);
});

test("an endless input is refused", async () => {
  const { child, ended } = launch("solve buchi -");
  feedForever(child, "1B\n");
  expectRefusal(await ended, /64 kB/);
});

describe("--batch", () => {
  test("answers the recorded layouts in order", async () => {
    const input = rimpiattinoCases.map(({ cards }) => cards).join("\n");
    const answers = await runJson("solve rimpiattino - --batch", { input });
    expect(
      answers.map(({ arrangements }) => arrangements.filter(({ won }) => won).map(({ suits }) => suits)),
    ).toEqual(rimpiattinoCases.map(({ winning }) => winning));
  });

  test("skips a header, and answers a bad line in its place", async () => {
    const lines = [
      "layout",
      lineOf(1),
      "",
      "# note",
      "junk",
      "x".repeat(70_000),
      lineOf(2).slice(0, -3),
      lineOf(3),
    ];
    const input = lines.join("\r\n");
    const { status, stdout, stderr } = await run("solve rimpiattino - --batch --json", { input });
    expect(objectsIn(stdout)).toMatchObject([
      { line: 2, verdict: "winnable" },
      { line: 5, code: "unreadable", text: "junk", error: expect.stringContaining("junk") },
      { line: 6, code: "too-large" },
      { line: 7, code: "wrong-cards", missing: deal("rimpiattino", 2).slice(-1) },
      { line: 8, verdict: "winnable" },
    ]);
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(
        /^rimpiattino: Line 1.* skipped.*\nrimpiattino: 3 of 5 lines could not be read.\n$/,
      ),
    });

    const forPeople = await run("solve rimpiattino - --batch", { input });
    expect(forPeople.stdout.match(/^Line \d+/gm)).toEqual([2, 5, 6, 7, 8].map((line) => `Line ${line}`));
  });

  test("--csv gives each line a row, in which no cell is a formula", async () => {
    const input = `${lineOf(3)}\n=1+1 "2B"\n${lineOf(3)}`;
    const { stdout } = await run("solve rimpiattino --batch --csv", { input });
    expect(stdout.split("\n")).toEqual([
      "line,verdict,winning,suits,warning,error",
      "1,winnable,3,CSBD DSBC SCDB,,",
      expect.stringMatching(/^2,,,,,"Line 2: ([^"]|"")*"$/),
      "3,winnable,3,CSBD DSBC SCDB,,",
      "",
    ]);
    const clash = await run("solve buchi --batch --csv --suits BCDS", {
      input: JSON.stringify({ suits: "DCBS", cards: deal("buchi", 7) }),
    });
    expect(clash.stdout).toContain(`,"'--suits BCDS contradicts`);
  });

  test("answers a line before the next one comes", async () => {
    const { child, ended, printed } = launch("solve rimpiattino --batch");
    child.stdin.write(`${lineOf(1)}\n`);
    await printed(/Line 1/);
    child.stdin.end(lineOf(2));
    expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Line 2") });
  });

  test("gives up on a line that never ends", async () => {
    const { child, ended } = launch("solve buchi - --batch --json");
    feedForever(child, "1B 2B 3B ");
    expectRefusal(await ended, /Line 1: .* 1 MB/);
  });

  test.each([
    [
      "an indented array of deals",
      () => JSON.stringify(Array(40_000).fill({ cards: deal("buchi", 7) }), null, 1),
    ],
    ["brackets", () => "[".repeat(5_000_000)],
    ["brackets, one a line", () => "[\n".repeat(2_500_000)],
  ])("refuses %s, of megabytes, within a small heap", async (_, make) => {
    expectRefusal(await run("solve buchi - --batch", { input: make(), env: SMALL_HEAP }), /Line 1: .* 1 MB/);
  });

  test("refuses a value of nearly 1 MB in its place, within a small heap", async () => {
    const input = `["${"-,".repeat(500_000)}"]\n${lineOf(1)}`;
    const { stdout } = await run("solve rimpiattino - --batch --json", { input, env: SMALL_HEAP });
    expect(objectsIn(stdout)).toMatchObject([{ line: 1, code: "too-large" }, { verdict: "winnable" }]);
  });
});

describe("a text that names its rule", () => {
  test.each(["--csv", "--json", ""])(
    "a level printed with %j is solved under it, with its aces",
    async (format) => {
      const { stdout: input } = await run(`deal buchi --level easy --fill left --count 2 ${format}`.trim());
      const dealt = await runJson("deal buchi --level easy --fill left --count 2");
      const { stdout } = await run("solve buchi --batch --json", { input });
      expect(objectsIn(stdout)).toMatchObject(dealt.map(({ suits }) => ({ verdict: "winnable", suits })));
    },
  );

  test("a printed answer reads back as the same question, unless a flag asks another", async () => {
    const { stdout: input } = await run("solve buchi --deal 2 --fill left");
    expect((await run("solve buchi -", { input })).stdout).toBe(input.replace("deal 2, ", ""));
    const { stdout, stderr } = await run("solve buchi - --fill both", { input });
    expect(stdout).toContain("Winnable");
    expect(stderr).toContain("The text names fill left, but --fill both was used.");
  });
});

test("several layouts without --batch are told to add it", async () => {
  expectRefusal(await run("solve rimpiattino -", { input: `${lineOf(1)}\n${lineOf(2)}` }), /add --batch/);
});

test("a redeal that a flag or the text names gives the best of the round, and the game is not called lost", async () => {
  const flags = "--fill left --suits CDHS";
  const { stdout } = await run(`solve lacune --deal 2 ${flags} --redeals 2`);
  expect(stdout).toMatch(/Needs a redeal .* at best 36 cards\. The hints reach a chance of about \d+ in 100/);
  expect(stdout).not.toMatch(/unwinnable/i);
  for (const input of [stdout, "?game=lacune&deal=2&fill=left&suits=CDHS&redeals=2"]) {
    const answer = JSON.parse((await run("solve lacune - --json", { input })).stdout);
    expect(answer).toMatchObject({ verdict: "unwinnable", best: { score: 36, proven: true } });
  }
  expect((await run(`solve lacune --deal 2 ${flags} --redeals 1 --csv`)).stdout).toMatch(
    /,36,true,0\.\d+,CDHS,\w+>[^,]+,\n$/,
  );
});
