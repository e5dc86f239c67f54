import { expect, test } from "vitest";
import { typings } from "../../../tests/cases.ts";
import { findGame } from "../../engine/game.ts";
import { GAMES } from "../../games/index.ts";
import { NEAPOLITAN } from "../card.ts";
import { shuffledDeck } from "../deal.ts";
import { cardName } from "../names.ts";
import { LayoutReader } from "./read.ts";

const shapeOf = (game) => findGame(GAMES, game);
const read = (game, text) => new LayoutReader(shapeOf(game), GAMES).read(text);
const expectRefusal = (game, text, fields) =>
  expect(() => read(game, text)).toThrow(expect.objectContaining(fields));

const CAUSES_OF_DOUBT = {
  "redeals left, in a title": [
    "unclear-rule",
    /Line 1: "no redeals left".*"fill right, redeals 0, suits BCDS"/,
  ],
  "redeals left, in a remark": ["unclear-rule", /Line 6: "i have 2 redeals left"/],
  "a rule that is denied": ["unclear-rule", /"not montana"/],
  "two rules in one clause": ["unclear-rule", /"a sinistra con 2 ridistribuzioni"/],
  "the reserve first, under an unknown key": ["unknown-key", /"hand".*reserve/],
  "gaps left blank, in fixed columns": [
    "wrong-gaps",
    /^The table should have 4 gaps, not 0: write each gap as --.$/,
  ],
};
const isRefused = ({ name, refused, mayRefuse }) => refused || (mayRefuse && name in CAUSES_OF_DOUBT);

test.each(typings.filter((typing) => typing.cards && !isRefused(typing)))(
  "$name",
  ({ game, text, layout, suits = null, fill }) => {
    expect(read(game, text)).toMatchObject({ layout, suits });
    expect(read(game, text).rules?.fill).toBe(fill);
  },
);

const CAUSES = {
  ...CAUSES_OF_DOUBT,
  "a reserve card ends each row": ["other-shape", /4 lines of 10.*where the reserve is/],
  "uneven rows": ["other-shape", /Line 1.* 8 cards, not 9/],
  "on its side": ["other-shape", /10 lines of 4.*4 lines of 10.*each column as a line/],
  "another game's JSON": ["other-game", /a deal of Buchi/],
  "a position whose gaps are only spaces": ["unclear-position", /no gap is marked.* as --/],
  "a misspelt rule": ["bad-fill", /"lefft"/],
  "a good rule beside a bad field": ["bad-redeals", /"9"/],
  "two deals, with no --batch": ["several-layouts", /more than one/],
};

test.each(typings.filter(isRefused))("$name is refused", ({ name, game, text }) => {
  const [reason, message] = CAUSES[name];
  expectRefusal(game, text, { reason, message: expect.stringMatching(message) });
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
  expect(read("rimpiattino", text)).toMatchObject({ layout: CARDS, suits: null });
});

test.each([
  "-",
  "--",
  "—",
  "_",
  '""',
  "·",
  "null",
  "AS",
  ".",
  "..",
  "*",
  "x",
  "0",
  "Vuoto",
  "[]",
  "( )",
  "?",
])("%s is a gap", (gap) => {
  expect(read("buchi", draw(lifted(gap)))).toEqual({ layout: CARDS, suits: null });
  expect(read("buchi", draw(position(gap)))).toEqual({ layout: CARDS, suits: "SDCB" });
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
  expect(read("buchi", bullets)).toEqual({ layout: CARDS, suits: null });
});

test("an empty cell is a gap at either end of a row too, but padding is none", () => {
  const cards = [
    "1B",
    ...CARDS.filter((card) => !ACES.includes(card))
      .toSpliced(8, 0, "1C")
      .toSpliced(20, 0, "1D"),
    "1S",
  ];
  const rows = rowsOf(
    cards.map((card) => (ACES.includes(card) ? "" : card)),
    10,
  );
  for (const [left, right] of [
    ["", ""],
    [";", ";;"],
  ]) {
    expect(read("buchi", `${draw(rows, (text) => left + text + right, ";")}\n;;;;`).layout).toEqual(cards);
  }
});

test("a position with a slip in it is no fresh deal", () => {
  const line = position("-").flat().join(" ");
  const upright = position("-")[0].map((_, place) => position("-").map((row) => row[place]));
  for (const text of [
    draw(position("-")).replace("-", ""),
    line.replace("- ", ""),
    upright.flat().join(" "),
  ]) {
    expectRefusal("buchi", text, { reason: "unclear-position" });
  }
  expectRefusal("buchi", draw(upright).replaceAll("-", ""), { code: "ambiguous" });
  expectRefusal("rimpiattino", line, { code: "unreadable", text: "-" });
  expect(() => read("buchi", draw(lifted("-")).replace("-", ""))).toThrow("4 gaps, not 3");
  expect(() => read("buchi", draw(lifted("-")).replace("7D", ""))).toThrow(/^Missing: 7D\.$/);
});

test("dashes between the rows of a deal that opens with an ace are no gaps", () => {
  const aceFirst = ["1B", ...CARDS.filter((card) => card !== "1B")];
  expect(read("buchi", draw(rowsOf(aceFirst, 10)).replaceAll("\n", " - ")).layout).toEqual(aceFirst);
});

test.each(["%", "[%]", "(%)", '"%"'])(
  "full stops after %s are no gaps, though aces lead the rows",
  (form) => {
    const others = rowsOf(
      CARDS.filter((card) => !ACES.includes(card)),
      9,
    );
    const rows = others.map((row, at) => [ACES[at], ...row].map((card) => form.replace("%", card)));
    expectRefusal(
      "buchi",
      draw(rows, (text) => `${text}.`),
      { reason: "unclear-position" },
    );
    expect(
      read(
        "buchi",
        draw(rows, (text) => `${text} .`),
      ).suits,
    ).toBe("BCDS");
  },
);

test.each([36, 60, 72, 80])("a paragraph that wraps at %i columns is read in order", (columns) => {
  const wrap = (text) => text.replace(new RegExp(`(.{1,${columns}})(?: |$)`, "g"), "$1\n");
  const inWords = CARDS.map((card) => cardName(NEAPOLITAN, card, "it")).join(", ");
  for (const text of [CARDS.join(" "), inWords])
    expect(read("rimpiattino", wrap(text)).layout).toEqual(CARDS);
});

test.each(
  Object.entries({
    "five lines of eight": draw(rowsOf(CARDS, 8)),
    "a list under two unknown headings": `hand:\n${RESERVE.join("\n")}\ntable:\n${ROWS.flat().join("\n")}`,
    "a reserve of forty": `Riserva: ${CARDS}`,
    "a line of four, then the rest": `${RESERVE}\n${ROWS}`,
    "four rows of ten between bars": draw(rowsOf(CARDS, 10)).replaceAll("\n", " | "),
    "four rows of ten in brackets": draw(
      rowsOf(
        CARDS.map((card) => `[${card}]`),
        10,
      ),
    ),
    "four rows of ten in JSON under a title": `Domenica\n${JSON.stringify(rowsOf(CARDS, 10), null, 1)}`,
  }),
)("%s could mean another deal", (_, text) => expectRefusal("rimpiattino", text, { reason: "other-shape" }));

test("rows numbered out of order are refused", () => {
  expectRefusal(
    "rimpiattino",
    draw(NINES, (text, i) => `${5 - i}. ${text}`),
    { text: "5" },
  );
});

test("a header of letters is not blamed for a missing card", () => {
  expect(() => read("buchi", `A;B;C;D\n${CARDS.slice(1)}`)).toThrow(
    `Missing: ${CARDS[0]}. Line 1, "A;B;C;D"`,
  );
});

test("a link gives its deal and its suits", () => {
  const link = "https://example.org/?game=buchi&deal=7&suits=dcbs";
  expect(read("buchi", link)).toEqual({ layout: shapeOf("buchi").deal(7), suits: "DCBS", rules: {} });
});

const LINK = `https://example.org/?game=buchi&layout=${CARDS.join(".")}`;
const TENS = draw(rowsOf(CARDS, 10));

test.each([
  ...["Buchi, deal 7, fill left", "Buchi,\u00a0FILL\u00a0Left", "Buchi · A sinistra · n. 7"],
  ...["Regola: a sinistra", "regola;sinistra;;", "# fill=left", "Left rule, as usual", "--fill left"],
  "https://example.org/?game=buchi&day=2026-12-25&fill=left",
])("%j names the rule, above the cards or below", (line) => {
  for (const text of [`${line}\n${TENS}`, `${TENS}\n${line}`]) {
    expect(read("buchi", text)).toEqual({ layout: CARDS, suits: null, rules: { fill: "left" } });
  }
});

test.each([
  [`${LINK}&fill=Left`, { fill: "left" }],
  [LINK, {}],
  [JSON.stringify({ Regola: "Libera", Carte: CARDS }), { fill: "both" }],
  [JSON.stringify({ cards: CARDS, note: "#1", options: { fillRule: "left" } }), { fill: "left" }],
  [JSON.stringify({ cards: CARDS, fill: null }), undefined],
  [`Level;Fill;Cards\ndeal #3;left;"${CARDS.join(";")}"\n`, { fill: "left" }],
  [`sep=,\nLe mie partite\n\ncards,fill\n${CARDS},left,,\n,,`, { fill: "left" }],
  [`| fill | cards |\n|---|---|\n| left | ${CARDS.join(" ")} |`, { fill: "left" }],
  [`name,layout\nmine,${LINK}`, {}],
  [`// saved\n{"fill": "left", "cards": ${JSON.stringify(CARDS)},}`, { fill: "left" }],
  [`{'cards': ['${CARDS.join("', '")}'], 'fill': 'left'}`, { fill: "left" }],
  [`Buchi, Montana, due ridistribuzioni\n${TENS}`, { fill: "montana", redeals: 2 }],
  [`Sunday (Addiction)\n${TENS}`, { fill: "addiction" }],
  [`Carte, fila per fila\n${TENS}`, undefined],
  [`${CARDS.join(" ")} (2 redeals)`, { redeals: 2 }],
  [`https://example.org/it/gioca/buchi/?layout=${CARDS.join(".")}&utm_medium=free.`, {}],
  [`fila,carte\n${draw(rowsOf(CARDS, 10), (text, i) => `${i + 1},${text}`)}`, undefined],
])("text %# gives the rules that it names", (text, rules) => {
  expect(read("buchi", text)).toEqual({ layout: CARDS, suits: null, rules });
});

test.each([
  ["?game=buchi&day=2026-12-25", { reason: "no-cards" }],
  ["?game=buchi&deal=0", { reason: "bad-deal" }],
  ["?game=scopa&deal=1", { reason: "bad-game" }],
  ["?game=buchi&deal=1&fill=up", { reason: "bad-fill" }],
  ["?game=buchi&deal=1 ?game=buchi&deal=2", { reason: "several-layouts" }],
  ["?game=lacune&deal=1", { reason: "other-game", game: "lacune" }],
  [`Rimpiattino\n${CARDS}`, { reason: "other-game", game: "rimpiattino" }],
  [JSON.stringify({ cards: CARDS, fill: { toString: 1 } }), { reason: "bad-fill" }],
  [JSON.stringify({ cards: CARDS, suits: ["B", "B"] }), { reason: "bad-suits" }],
  [`fill,lefft\n${TENS}`, { reason: "bad-fill", line: 1 }],
  ...[
    "Buchi a sinistra",
    "A game of Addiction",
    "non-Montana",
    'not "Montana"',
    "left",
    "DCBS",
    "# 2 shuffles",
  ].map((title) => [`${title}\n${TENS}`, { reason: "unclear-rule", line: 1 }]),
  [JSON.stringify({ cards: CARDS, montana: false }), { reason: "unclear-rule" }],
  [JSON.stringify({ cards: CARDS, side: "left" }), { reason: "unclear-rule" }],
  [JSON.stringify({ bottom: CARDS.slice(20).join(" "), top: CARDS.slice(0, 20) }), { reason: "unknown-key" }],
  [`# from Lacune\n${TENS}`, { reason: "other-game", game: "lacune" }],
  ["https://example.org/it/gioca/lacune/?deal=7", { reason: "other-game", game: "lacune" }],
  [`redeals -1\n${TENS}`, { reason: "bad-redeals" }],
  [`redeals: 1.5\n${TENS}`, { reason: "bad-redeals" }],
  [`9 redeals\n${TENS}`, { reason: "bad-redeals" }],
  [`fill left\n${TENS}\nfill both`, { reason: "two-values", line: 6 }],
  [`suits BCDS\n${draw(position("-"))}`, { reason: "two-values" }],
  [`note,cards\n"oh,${CARDS.join(" ")}`, { reason: "open-quote" }],
  [`${TENS}\n\n${TENS}`, { reason: "several-layouts" }],
  [draw(lifted("-")).replace("-", ""), { reason: "wrong-gaps", gaps: 3 }],
])("refusal %# gives its cause as a field", (text, fields) => expectRefusal("buchi", text, fields));

test("a rule is refused by a game that has none", () => {
  expectRefusal("rimpiattino", `fill left\n${CARDS}`, { reason: "unclear-rule" });
});

test("a Montana position in 13 lines of four is told to turn its columns into lines, which gives its table", () => {
  const layout = shapeOf("montana").deal(3);
  const rows = rowsOf(
    layout.map((card) => (/^1\D/.test(card) ? "--" : card)),
    13,
  );
  const upright = rows[0].map((_, place) => rows.map((row) => row[place]));
  expect(() => read("montana", draw(upright))).toThrow(
    /Write 4 lines of 13\. If .* write each column as a line\.$/,
  );
  const withoutAces = (cards) => cards.map((card) => (/^1\D/.test(card) ? null : card));
  expect(withoutAces(read("montana", draw(rows)).layout)).toEqual(withoutAces(layout));
});
