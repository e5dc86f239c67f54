import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FRENCH, NEAPOLITAN } from "../card.ts";
import { shuffledDeck } from "../deal.ts";
import { readFill } from "../../games/gaps/position.ts";
import { readTable } from "./read.ts";

const GAMES = [
  { id: "rimpiattino", deck: NEAPOLITAN, width: 9, reserve: 4, hasGaps: false },
  { id: "lacune", deck: FRENCH, width: 13, reserve: 0, hasGaps: true },
  { id: "buchi", deck: NEAPOLITAN, width: 10, reserve: 0, hasGaps: true, optionReaders: { fill: readFill } },
].map((shape) => ({ ...shape, deal: (number) => shuffledDeck(shape.deck, shape.id, number) }));

const shapeOf = (game) => GAMES.find(({ id }) => id === game);
const read = (game, text) => readTable(shapeOf(game), text, GAMES);

const typings = readFileSync(new URL("../../../tests/cases/typings.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(typings.filter(({ cards }) => cards))("$name", ({ game, text, cards, suits = null }) => {
  expect(read(game, text)).toMatchObject({ layout: cards.split(" "), suits, warning: null });
});

const WARNINGS = {
  "a reserve card ends each row": { found: [10, 10, 10, 10], expected: [9, 9, 9, 9, 4] },
  "uneven rows": { found: [8, 9, 9, 9, 5], expected: [9, 9, 9, 9, 4] },
  "on its side": {
    code: "other-shape",
    message: expect.stringContaining("10 lines of 4, not in 4 lines of 10"),
  },
  "another game's JSON": { code: "other-game", game: "buchi" },
};

test.each(typings.filter(({ warning }) => warning))("$name is warned of", ({ name, game, text }) => {
  expect(read(game, text).warning).toMatchObject(WARNINGS[name]);
});

// Its aces come in the order of their suits, as they go back into gaps.
const ACES = ["1B", "1C", "1D", "1S"];
const unplaced = [...ACES];
const CARDS = shuffledDeck(NEAPOLITAN, "test", 1).map((card) =>
  ACES.includes(card) ? unplaced.shift() : card,
);
const rowsOf = (cells, width) =>
  Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
const draw = (rows, line = (text) => text, between = " ") =>
  rows.map((row, index) => line(row.join(between), index)).join("\n");
const NINES = rowsOf(CARDS, 9);
const [ROWS, RESERVE] = [NINES.slice(0, 4), NINES[4]];
const lifted = (gap) =>
  rowsOf(
    CARDS.map((card) => (ACES.includes(card) ? gap : card)),
    10,
  );
const position = (gap) => lifted(gap).map((row, index) => [ACES[3 - index], ...row]);
const turned = (card) => card.slice(-1) + card.slice(0, -1);

test.each(
  Object.entries({
    "numbered lines": draw(NINES, (text, i) => `${i + 1}) ${text}`),
    ordinals: draw(ROWS, (text, i) => `${i + 1}ª fila ${text}`) + `\nriserva ${RESERVE}`,
    "rows from the bottom":
      `Riserva ${RESERVE}\n` + draw(ROWS.toReversed(), (text, i) => `Riga ${4 - i} - ${text}`),
    "labels on their own lines": `Carte di riserva:\n${RESERVE.join("\n")}\nTavolo:\n${draw(ROWS)}`,
    "labels in one line":
      `Reserve: ${RESERVE} ` + draw(ROWS, (text, i) => `row ${i + 1}: ${text}`).replaceAll("\n", " "),
    "a reserve card labelled in each row": draw(ROWS, (text, i) => `${text} riserva: ${RESERVE[i]}`),
    "a title that names the reserve": `Tableau e riserva:\n${CARDS.join("\n")}`,
    "a reserve first, before a slash": [RESERVE, ...ROWS].join(" / "),
    bullets: draw(NINES, (text) => `- ${text}`),
    hyphens: CARDS.join("-"),
    "no separator": draw(NINES, undefined, ""),
    "another chat": draw(NINES, (text) => `25/12/26, 21:05 - D'Angelo: _${text}_`),
    "a chat with labels": draw(
      [RESERVE, ...ROWS],
      (text, i) => `[9:05] Zia: ${i ? `fila ${i}` : "riserva"}: ${text}`,
    ),
    "suit first, apart": CARDS.map((card) => turned(card).replace(/\d/, " $&")).join("\n"),
    "column names that could be cards": `c1,c2,c3,c4,c5,c6,c7,c8,c9\n${draw(NINES)}`,
    "a spreadsheet with both headings": `;A;B;C;D\n${draw(NINES, (text, i) => `${i + 1};${text};;`, ";")}`,
    "a remark below": `${draw(NINES)}\nSi può vincere?`,
    "a terminal's colours": CARDS.map((card) => `\x1b[31m${card}\x1b[39m`).join(" "),
    "a line of CSV": `game,deal,cards\nrimpiattino,7,${CARDS.join(" ")}`,
    "JSON with a reserve": JSON.stringify({ id: 3, reserve: RESERVE, tableau: ROWS }, null, 1),
    "a link in a sentence": `Prova questa: <https://example.org/?layout=${CARDS.join("%2C")}&lang=it>.`,
    "a link as a title": `https://example.org/?game=rimpiattino&deal=5\n${CARDS}`,
    "a link in a comment": `${CARDS} # https://example.org/?deal=5`,
  }),
)("%s", (_, text) => {
  expect(read("rimpiattino", text)).toMatchObject({ layout: CARDS, suits: null, warning: null });
});

test.each(["-", "--", "—", "_", '""', "·", "null", "AS"])("%s is a gap", (gap) => {
  expect(read("buchi", draw(lifted(gap)))).toEqual({ layout: CARDS, suits: null, warning: null });
  expect(read("buchi", draw(position(gap)))).toEqual({ layout: CARDS, suits: "SDCB", warning: null });
  expect(read("buchi", position(gap).flat().join(" ")).suits).toBe("SDCB");
});

test("gaps are told from what separates", () => {
  expect(read("buchi", draw(position("_"), undefined, " - ")).suits).toBe("SDCB");
  expect(
    read(
      "buchi",
      draw(position(""), (text) => `|${text}|`, " | "),
    ).suits,
  ).toBe("SDCB");
  const bullets = draw(rowsOf(CARDS, 10), (text) => `- ${text}`);
  expect(read("buchi", bullets)).toEqual({ layout: CARDS, suits: null, warning: null });
});

test("a position that lacks a gap is warned of, and a lifted deal refused", () => {
  const { warning } = read("buchi", draw(position("-")).replace("-", ""));
  expect(warning).toMatchObject({ code: "other-shape", expected: [11, 11, 11, 11] });
  expect(() => read("buchi", draw(lifted("-")).replace("-", ""))).toThrow("4 gaps, not 3");
  expect(() => read("buchi", draw(lifted("-")).replace("7D", ""))).toThrow(/^Missing: 7D\.$/);
});

test("a link gives its deal and its suits, or says that it holds no cards", () => {
  const link = "https://example.org/?game=buchi&deal=7&suits=dcbs";
  expect(read("buchi", link)).toMatchObject({
    layout: shapeOf("buchi").deal(7),
    suits: "DCBS",
    warning: null,
  });
  expect(read("rimpiattino", link).warning.game).toBe("buchi");
  expect(() => read("lacune", link)).toThrow("names Buchi");
  expect(() => read("buchi", "example.org/?game=buchi&day=2026-12-25")).toThrow("holds no cards");
});

test("a reserve of the wrong size is warned of, and rows numbered out of order are refused", () => {
  expect(read("rimpiattino", `Riserva: ${CARDS}`).warning.code).toBe("other-shape");
  expect(() =>
    read(
      "rimpiattino",
      draw(NINES, (text, i) => `${5 - i}. ${text}`),
    ),
  ).toThrow('"5" is not a card');
});

test("a header of letters is not blamed for a missing card", () => {
  expect(() => read("buchi", `A;B;C;D\n${CARDS.slice(1)}`)).toThrow(
    `Missing: ${CARDS[0]}. Line 1, "A;B;C;D"`,
  );
});

test("a position on one line that lacks a gap is warned of, and dashes between rows are not", () => {
  const line = position("-").flat().join(" ");
  expect(read("buchi", line.replace("- ", "")).warning).toMatchObject({ expected: [11, 11, 11, 11] });
  const aceFirst = ["1B", ...CARDS.filter((card) => card !== "1B")];
  expect(
    read(
      "buchi",
      rowsOf(aceFirst, 10)
        .map((row) => row.join(" "))
        .join(" - "),
    ).warning,
  ).toBeNull();
});

test.each([
  [`https://example.org/?game=buchi&layout=${CARDS.join(".")}&fill=Left`, { fill: "left" }],
  [`https://example.org/?game=buchi&layout=${CARDS.join(".")}`, {}],
  [JSON.stringify({ cards: CARDS, fill: "left" }), { fill: "left" }],
  [JSON.stringify({ cards: CARDS }), undefined],
  [`Level;Fill;Cards\neasy;left;"${CARDS.join(";")}"\n`, { fill: "left" }],
  [`Level;Fill;Cards\ndeal #3;left;"${CARDS.join(";")}"\n`, { fill: "left" }],
  [`name,layout\nmine,https://example.org/?game=buchi&layout=${CARDS.join(".")}`, {}],
  [`Buchi, deal 7, fill left\n\n${draw(lifted("·"))}`, { fill: "left" }],
  [`Buchi,\u00a0fill\u00a0left\n${CARDS}`, { fill: "left" }],
  [`// saved\n{"fill": "left", "cards": ${JSON.stringify(CARDS)},}`, { fill: "left" }],
  [`Buchi, fill them\n\n${draw(lifted("·"))}`, undefined],
])("text %# gives the rule that it names", (text, rules) => {
  expect(read("buchi", text)).toEqual({ layout: CARDS, suits: null, rules, warning: null });
});

test.each([
  ["?game=buchi&day=2026-12-25", { reason: "no-cards" }],
  ["?game=buchi&deal=0", { reason: "bad-deal" }],
  ["?game=scopa&deal=1", { reason: "bad-game" }],
  ["?game=buchi&deal=1&fill=up", { reason: "bad-fill" }],
  [JSON.stringify({ cards: CARDS, fill: { toString: 1 } }), { reason: "bad-fill" }],
  [JSON.stringify({ cards: CARDS, suits: ["B", "B"] }), { reason: "bad-suits" }],
  ["?game=lacune&deal=1", { reason: null, game: "lacune" }],
  [draw(lifted("-")).replace("-", ""), { reason: "wrong-gaps", gaps: 3 }],
])("refusal %# gives its cause as a field", (text, fields) => {
  expect(() => read("buchi", text)).toThrow(expect.objectContaining(fields));
});
