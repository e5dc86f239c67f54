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
