import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { GAMES } from "../../games/index.ts";
import { begin } from "../session.ts";
import { numberedSetup } from "../setup.ts";
import { printBackup, readBackup } from "./backup.ts";
import { FORMAT_VERSION } from "./format.ts";
import { encodeSave } from "./save.ts";

const FIXTURES = new URL("../../../tests/fixtures/", import.meta.url);
const text = readFileSync(new URL("v1/backup.json", FIXTURES), "utf8");
const read = (content) => readBackup(GAMES, new Blob([content]), { id: 1, name: "", changed: 0 });
const [second, third, current] = ["v2", "v3", "v4"].map((name) =>
  readFileSync(new URL(`${name}/backup.json`, FIXTURES), "utf8"),
);
const itemIn = ({ items }, prefix) => Object.entries(items).find(([key]) => key.startsWith(prefix))[1];
const playedIn = ({ items }) =>
  Object.values(items)
    .flatMap((item) => item.results ?? [])
    .find(({ played }) => played).played;
const saveIn = ({ items }) => Object.values(items).find((item) => item.tryId);

function edited(source, edit) {
  const backup = JSON.parse(source);
  edit(backup.data, backup);
  return JSON.stringify(backup);
}

test("every format version has its fixtures", () => {
  expect(readdirSync(FIXTURES).filter((name) => /^v\d/.test(name))).toEqual(
    Array.from({ length: FORMAT_VERSION }, (_, i) => `v${i + 1}`),
  );
});

test.each([
  [
    "indented, with a BOM and CRLF",
    `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`,
  ],
  ["as UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["as big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("a backup reads the same %s", async (_, content) => {
  expect(await read(content)).toEqual(await read(text));
});

test.each([
  ["foreign", "1B 2B"],
  ["foreign", '{"version":1,"data":{}}'],
  ["foreign", ""],
  ...[text, second].flatMap((source) => [
    ["damaged", source.slice(0, 500)],
    ["damaged", edited(source, ({ saves }) => saves[0].moves.push({ card: "1B", row: 9, place: 9 }))],
    ["damaged", edited(source, ({ saves }) => saves[0].setup.layout.pop())],
    ["damaged", edited(source, ({ saves }) => (saves[0].setup.options.fill = "up"))],
    ["damaged", edited(source, ({ saves }) => (saves[0].setup.game = "scopa"))],
    ["damaged", edited(source, ({ saves }) => (saves[0].setup.day = "2026-02-31"))],
    ["damaged", edited(source, ({ records }) => (records[0].day = "2026-02-31"))],
    ["damaged", edited(source, ({ records }) => (records[0].result = "drawn"))],
    ["damaged", edited(source, ({ settings }) => (settings.quick = "yes"))],
    ["newer", edited(source, (_, backup) => (backup.version = FORMAT_VERSION + 1))],
  ]),
  ["damaged", current.slice(0, 500)],
  ["damaged", edited(current, (data) => saveIn(data).moves.push({ card: "1B", row: 9, place: 9 }))],
  ["damaged", edited(current, (data) => saveIn(data).setup.layout.pop())],
  ["damaged", edited(current, ({ history }) => (history[1].deal = "one"))],
  ["damaged", edited(current, ({ history }) => history.push({ kind: "toast" }))],
  ["damaged", edited(current, ({ items }) => (items["setting:quick"] = "yes"))],
  ["damaged", edited(current, (data) => playedIn(data).moves.push({ card: "1B", row: 9, place: 9 }))],
  ["damaged", edited(current, (data) => (itemIn(data, "player:").name = 7))],
  ["damaged", edited(current, (data) => (itemIn(data, "group:").members = [0]))],
  ["damaged", edited(third, (data) => itemIn(data, "rival:").moves.push({ card: "1B", row: 9, place: 9 }))],
  ["damaged", edited(third, ({ items }) => (items["setting:clock"] = "yes"))],
])("refusal %#: %s", async (code, content) => {
  await expect(read(content)).rejects.toMatchObject({ code });
});

test("an oversized file is refused unread", async () => {
  const file = { size: 65e6, arrayBuffer: () => expect.unreachable() };
  await expect(readBackup(GAMES, file)).rejects.toMatchObject({ code: "oversized" });
});

test.each(["[", "[],", "0,", '{"a":'])("a flood of %s is refused unparsed", async (piece) => {
  const parse = vi.spyOn(JSON, "parse");
  const flood = `{"app":"rimpiattino","version":1,"data":[${piece.repeat(10_000)}`;
  await expect(read(flood)).rejects.toMatchObject({ code: "damaged" });
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});

test("untouched tables, the densest data of ours, are no flood", async () => {
  const saves = GAMES.flatMap((game) => Array(100).fill(begin(numberedSetup(game, 1))));
  const items = Object.fromEntries(saves.map((save, index) => [`save:${index}`, encodeSave(save)]));
  expect((await read(printBackup({ device: "a", items, history: [] }))).saves).toHaveLength(saves.length);
});

test("brackets and quotes within a text are no flood", async () => {
  const items = { "aside:torn": `"\\${"[".repeat(5000)}` };
  expect((await read(edited(current, (data) => (data.items = items)))).others).toEqual(items);
});
