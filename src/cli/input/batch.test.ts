import { expect, test } from "vitest";
import { cardsOf, NEAPOLITAN } from "../../cards/card.ts";
import { readBatch } from "./batch.ts";

const SHAPE = { id: "buchi", deck: NEAPOLITAN, width: 10, reserve: 0, hasGaps: true };
const CARDS = cardsOf(NEAPOLITAN);

async function read(...lines) {
  const entries = [];
  for await (const entry of readBatch(SHAPE, [Buffer.from(lines.join("\n"))], [SHAPE])) entries.push(entry);
  return entries;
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
    { line: 1, error: { line: 1 } },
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
