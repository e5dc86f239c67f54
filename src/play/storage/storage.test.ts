import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { begin, isUnfinished, leave } from "../session.ts";
import { numberedSetup } from "../setup.ts";
import { readBackup } from "./backup.ts";
import { FORMAT_VERSION } from "./envelope.ts";
import { savesToEvict } from "./eviction.ts";

const FIXTURES = new URL("../../../tests/fixtures/", import.meta.url);
const text = readFileSync(new URL("v1/backup.json", FIXTURES), "utf8");
const read = (content) => readBackup(new Blob([content]));

function edited(edit) {
  const backup = JSON.parse(text);
  edit(backup, backup.data);
  return JSON.stringify(backup);
}

test("every format version has its fixtures", () => {
  expect(readdirSync(FIXTURES)).toEqual(Array.from({ length: FORMAT_VERSION }, (_, i) => `v${i + 1}`));
});

test.each([
  ["as saved", text],
  ["with a BOM and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
])("a version 1 backup opens whole, %s", async (_, content) => {
  expect(await read(content)).toMatchObject(JSON.parse(text).data);
});

test.each([
  ["foreign", "1B 2B"],
  ["foreign", '{"version":1,"data":{}}'],
  ["foreign", ""],
  ["damaged", text.slice(0, 500)],
  ["damaged", edited((_, { saves }) => saves[0].moves.push({ card: "1B", row: 9, place: 9 }))],
  ["damaged", edited((_, { saves }) => saves[0].setup.layout.pop())],
  ["damaged", edited((_, { records }) => (records[0].result = "drawn"))],
  ["newer", edited((backup) => backup.version++)],
])("refusal %#: %s", async (code, content) => {
  await expect(read(content)).rejects.toMatchObject({ code });
});

test("an oversized file is refused unread", async () => {
  await expect(readBackup({ size: 65e6, arrayBuffer: () => expect.unreachable() })).rejects.toMatchObject({
    code: "oversized",
  });
});

test("the last 20 unfinished games are kept, however many links are opened and games left after them", () => {
  const save = (updated, changes) => ({
    ...begin(numberedSetup("rimpiattino", updated)),
    updated,
    ...changes,
  });
  const unfinished = Array.from({ length: 21 }, (_, i) =>
    save(i + 1, { tryId: "a", tries: [{ id: "a", result: null }] }),
  );
  const opened = Array.from({ length: 50 }, (_, i) => save(i + 100));
  const left = Array.from({ length: 50 }, (_, i) => leave({ ...unfinished[0], updated: i + 200 }));
  expect(savesToEvict([...unfinished, ...opened, ...left]).filter(isUnfinished)).toEqual([unfinished[0]]);
});
