import { expect, test } from "vitest";
import { typings } from "../../../tests/cases.ts";
import { cardsOf, NEAPOLITAN } from "../../cards/card.ts";
import { LayoutReader } from "../../cards/notation/read.ts";
import { findGame } from "../../engine/game.ts";
import { GAMES } from "../../games/index.ts";
import { Batch } from "./batch.ts";

const CARDS = cardsOf(NEAPOLITAN);

async function read(...lines) {
  const batch = new Batch(new LayoutReader(findGame(GAMES, "buchi"), GAMES), [Buffer.from(lines.join("\n"))]);
  const results = [];
  for await (const result of batch.results()) results.push(result);
  return results;
}

const COLUMNS = CARDS.map((_, index) => `c${index + 1}`).join();

test.each(["layout", "A;B;C;D", COLUMNS])("the header %s gets a note", async (header) => {
  expect(await read("# mine", header, "", CARDS.join("-"), "junk")).toMatchObject([
    { line: 2, note: expect.stringContaining("skipped") },
    { line: 4, reading: { layout: CARDS } },
    { line: 5, error: { code: "unreadable", line: 5, text: "junk" } },
  ]);
});

test.each(["1B QC XX YY", '{"deal":3}', "?game=buchi&day=2026-12-25"])("%s is no header", async (first) => {
  expect(await read(first, JSON.stringify({ cards: CARDS }))).toMatchObject([
    { line: 1, error: expect.any(Error) },
    { line: 2, reading: { layout: CARDS } },
  ]);
});

test.each(["#N/A", "#DIV/0!", "partita #3", "https://example.org/mine"])(
  "the cell %s hides no cards",
  async (cell) => {
    expect(
      await read(
        "game,note,cards",
        `buchi,${cell},1B zz ${CARDS.join(" ")}`,
        `buchi,${cell},${CARDS.join(" ")}`,
      ),
    ).toMatchObject([
      { line: 1, note: expect.stringContaining("header") },
      { line: 2, error: { line: 2, text: "zz" } },
      { line: 3, reading: { layout: CARDS } },
    ]);
  },
);

test.each(["#N/A,", "#12 ", "# ", "// "])(
  "a layout behind %j gets a note, wherever it stands",
  async (mark) => {
    const hidden = mark + CARDS.join(" ");
    expect(await read(hidden, "# 7D is the settebello", CARDS.join(" "), hidden)).toMatchObject([
      { line: 1, note: expect.stringContaining("comment") },
      { line: 3, reading: { layout: CARDS } },
      { line: 4, note: expect.stringContaining("comment") },
    ]);
  },
);

const LINE = CARDS.join(" ");
const OBJECT = JSON.stringify({ cards: CARDS, fill: "left" });

/** For each answer, its line and then its rule or the cause of its refusal. */
const answers = async (...lines) =>
  (await read(...lines))
    .filter(({ note }) => !note)
    .map(
      ({ line, reading, error }) => `${line} ${error ? (error.reason ?? error.code) : reading.rules?.fill}`,
    );

test.each(typings.filter(({ answers }) => answers))("$name", async ({ text, answers }) => {
  const readings = (await read(text)).filter(({ note }) => !note).map(({ reading }) => reading);
  expect(readings.map(({ layout, rules }) => ({ cards: layout.join(" "), ...rules }))).toEqual(answers);
});

test("a title holds for the lines below it, and a label for its own line", async () => {
  expect(
    await answers(
      ...["Buchi, fill left", LINE, `Buchi, fill both: ${LINE}`, LINE, "redeals 1", LINE],
      ...["# regola: libera", LINE, "Buchi, deal 7", LINE],
    ),
  ).toEqual(["2 left", "3 both", "4 left", "6 left", "8 both", "10 undefined"]);
});

test("a title is not ended by a remark that holds the game's name, and an unclear one holds too", async () => {
  expect(await answers("fill left", LINE, "# i buchi sono quattro", LINE, "no redeals left", LINE)).toEqual([
    "2 left",
    "4 left",
    "6 unclear-rule",
  ]);
});

test("no line is answered under a bad title, or under that of another game", async () => {
  expect(await answers("fill lefft", LINE, LINE, "Rimpiattino", LINE, "Buchi", LINE)).toEqual([
    "2 bad-fill",
    "3 bad-fill",
    "5 other-game",
    "7 undefined",
  ]);
});

test("files that are joined keep each its own columns", async () => {
  expect(
    await answers("fill,cards", `both,${LINE}`, "carte;regola", `${LINE};Italiana`, ";;", OBJECT),
  ).toEqual(["2 both", "4 right", "6 left"]);
});

test("a quote that is never closed, or JSON that is cut short, costs only its own line", async () => {
  expect(await answers("note,cards", `"oh,${LINE}`, `ok,${LINE}`)).toEqual(["2 open-quote", "3 undefined"]);
  for (const end of [30, 31, 32, 33, 34, 35]) {
    expect(await answers(OBJECT.slice(0, end), OBJECT)).toEqual([
      expect.stringMatching(/^1 (unread|wrong)/),
      "2 left",
    ]);
  }
});

test("the deals of a JSON array each have their own line, and may pass 64 kB together", async () => {
  expect(await answers("[", `${OBJECT},`, "", OBJECT, "]")).toEqual(["2 left", "4 left"]);
  expect(await answers(`[${Array(400).fill(OBJECT)}]`)).toEqual(Array(400).fill("1 left"));
  expect(await answers(JSON.stringify([CARDS, CARDS]), JSON.stringify([LINE, LINE]))).toHaveLength(4);
});
