import fc from "fast-check";
import { expect, test } from "vitest";
import { linesOf, MOST_HELD } from "./lines.ts";

async function read(chunks) {
  const lines = [];
  for await (const { text, line } of linesOf(chunks)) lines[line - 1] = text;
  return lines;
}

function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test("neither the encoding nor the size of the chunks changes the lines", async () => {
  const lines = ["1B 2B", "", "re di ♠ 🂡", "3C 4C"];
  const encodings = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  );
  const parts = [
    encodings,
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.boolean(),
    fc.integer({ min: 1, max: 12 }),
  ];
  const property = fc.asyncProperty(...parts, async (encode, end, ended, size) => {
    expect(await read(inChunks(encode(lines.join(end) + (ended ? end : "")), size))).toEqual(lines);
  });
  await fc.assert(property, { numRuns: 300 });
});

test("UTF-16 without a mark keeps its plain letters and its line numbers", async () => {
  const bytes = Buffer.from("1B\r\n2B\r\n", "utf16le");
  for (const size of [1, 2, 3, 99]) expect(await read(inChunks(bytes, size))).toEqual(["1B", "2B"]);
});

test("a line past the limit ends the reading, and so do endless zeros", async () => {
  const full = "x".repeat(MOST_HELD);
  expect(await read(inChunks(Buffer.from(`${full}\n1B`), 65_536))).toEqual([full, "1B"]);
  await expect(read(inChunks(Buffer.from(`1B\n${full}x\n`), 65_536))).rejects.toMatchObject({ line: 2 });
  await expect(read(inChunks(Buffer.alloc(2 * MOST_HELD), 65_536))).rejects.toMatchObject({
    code: "too-large",
  });
});
