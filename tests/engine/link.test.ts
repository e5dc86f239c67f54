import { expect, test } from "vitest";
import { printLink, readLink } from "../../src/engine/link.ts";
import { GAMES } from "../../src/games/index.ts";
import { gameNamed } from "../table.ts";

const read = (query) => readLink(query, GAMES, "2026-12-25");
const layout = gameNamed("buchi").deal(7).join(".");

test.each([
  "?game=rimpiattino&deal=123&suits=DCBS",
  `?game=buchi&layout=${layout}&fill=left&redeals=1`,
  "?game=enigma&deal=7",
  "?game=lacune&deal=12&fill=montana&redeals=2",
  "?game=lacune&deal=12&fill=addiction&redeals=3",
  "?game=lacune&day=2026-12-25",
])("%s reads and prints back", async (query) => {
  expect(printLink((await read(query)).setup)).toBe(query);
});

test("what a link leaves out has its default, and what is not ours is ignored", async () => {
  expect((await read("?game=Lacune&deal=5&fbclid=x")).setup.options).toEqual({
    suits: null,
    fill: "right",
    redeals: 0,
  });
  expect((await read("?deal=5")).game.id).toBe("rimpiattino");
  expect((await read("?game=buchi")).setup).toBeNull();
  expect(await read("?lang=it")).toBeNull();
});

test("a day under another rule is just a numbered deal", async () => {
  expect(printLink((await read("?game=buchi&day=2026-12-25&fill=left")).setup)).toBe(
    "?game=buchi&deal=4000001030&fill=left",
  );
});

test.each([
  ["?game=scopa", "bad-game"],
  ["?deal=0", "bad-deal"],
  ["?deal=1&suits=BBCD", "bad-suits"],
  ["?game=lacune&deal=1&suits=BCDS", "bad-suits"],
  ["?game=buchi&deal=1&fill=up", "bad-fill"],
  ["?game=buchi&deal=1&redeals=4", "bad-redeals"],
  ["?day=2026-02-30", "bad-day"],
  ["?day=2026-12-26", "future-day"],
  ["?deal=1&day=2026-12-25", "two-deals"],
  ["?game=buchi&stage=999", "bad-stage"],
  ["?layout=1B.2B", "wrong-cards"],
])("%s is refused as %s", async (query, code) => {
  await expect(read(query)).rejects.toMatchObject({ reason: { code } });
});
