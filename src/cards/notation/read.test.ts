import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textIn } from "../../library/layout.ts";
import { cardsOf, FRENCH, isWholeDeck, NEAPOLITAN, rankOf, suitOf } from "../card.ts";
import { LayoutError, MOST_LAYOUT_BYTES } from "./error.ts";
import { cardName } from "../names.ts";
import { LayoutReader } from "./read.ts";

function readLayout(deck, input) {
  const shape = { id: "plain", deck, width: deck.ranks, reserve: 0, hasGaps: false, optionReaders: {} };
  return new LayoutReader(shape, []).read(textIn(input)).layout;
}

const DECK = cardsOf(NEAPOLITAN);

function faultOf(input, deck = NEAPOLITAN) {
  try {
    readLayout(deck, input);
  } catch (error) {
    expect(error).toBeInstanceOf(LayoutError);
    return error;
  }
  throw new Error("The layout was accepted.");
}

const utf16be = (text) => Buffer.from(text, "utf16le").swap16();

describe.each([NEAPOLITAN, FRENCH])("the $name deck", (deck) => {
  const cards = cardsOf(deck);
  const each = (arbitrary) => fc.array(arbitrary, { minLength: cards.length, maxLength: cards.length });
  const layouts = fc.shuffledSubarray(cards, { minLength: cards.length });
  const spellings = fc.constantFrom(
    (card) => card,
    (card) => card.toLowerCase(),
    (card) => `${rankOf(card)},${suitOf(card)}`,
    (card) => `${rankOf(card)} ${suitOf(card)}`,
    (card) => `"${card}"`,
    (card) => `“${card}”`,
    (card) => cardName(deck, card, "it"),
    (card) => cardName(deck, card, "en").toUpperCase(),
  );
  const separators = fc.oneof(
    each(fc.constantFrom(" ", "\u00a0", ",", "; ", "\t", ".", " - ")),
    each(fc.constantFrom("\n", "\r\n", "\r", ",\n\n", " # 1C\n", "//re di spade\r\n")),
  );
  const titles = fc.constantFrom(
    "",
    "Partita del 25 dicembre\n",
    "\nrank,suit\r\n",
    "# a comment\nCards\n",
    "sep=;\r\nrank;suit\r\n",
    "```csv\nrank,suit\n",
  );
  const encodings = fc.constantFrom(
    (text) => text,
    (text) => `\ufeff${text}`,
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(text, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => utf16be(text),
    (text) => utf16be(`\ufeff${text}`),
    (text) => Buffer.from(text.replaceAll("“", "\x93").replaceAll("”", "\x94"), "latin1"),
  );

  test("any mix of spellings, separators and encodings reads back", () => {
    const parts = [layouts, each(spellings), separators, titles, encodings];
    const property = fc.property(...parts, (layout, spell, separator, title, encode) => {
      const text = title + layout.map((card, i) => spell[i](card) + separator[i]).join("");
      expect(readLayout(deck, encode(text))).toEqual(layout);
    });
    fc.assert(property, { numRuns: 150 });
  });

  test("a card typed in place of another is told as doubled, the other as missing", () => {
    const property = fc.property(layouts, fc.nat(cards.length - 2), (layout, i) => {
      expect(faultOf(layout.with(i + 1, layout[0]).join("\n"), deck)).toMatchObject({
        code: "wrong-cards",
        line: i + 2,
        text: layout[0],
        doubled: [layout[0]],
        missing: [layout[i + 1]],
      });
    });
    fc.assert(property);
  });

  test("damaged bytes give a whole deck or a LayoutError that is safe to print", () => {
    const property = fc.property(layouts, fc.nat(150), fc.uint8Array(), (layout, at, damage) => {
      const bytes = Buffer.from(layout.join(" "));
      try {
        const damaged = Buffer.concat([bytes.subarray(0, at), damage, bytes.subarray(at)]);
        return isWholeDeck(deck, readLayout(deck, damaged));
      } catch (error) {
        return error instanceof LayoutError && !/\p{Cc}/u.test(error.message + error.text);
      }
    });
    fc.assert(property, { numRuns: 150 });
  });
});

const SPELT = [
  [NEAPOLITAN, "1B", ["AB", "a b", "asso di bastoni", "ace of clubs", "A♣", "01B"]],
  [NEAPOLITAN, "6C", ["6 di coppe", "sei di coppe", "six of cups", "6coppe", "6♥", "6 ♥\ufe0f"]],
  [NEAPOLITAN, "8D", ["FD", "JD", "donna di ori", "fante denari", "jack of coins", "8♦"]],
  [NEAPOLITAN, "9C", ["CC", "c,c", "cavallo di coppe", "knight of cups"]],
  [NEAPOLITAN, "10S", ["RS", "KS", "Re di Spade", "10♠"]],
  [FRENCH, "11C", ["JC", "FC", "J♣", "fante di fiori"]],
  [FRENCH, "12D", ["QD", "DD", "d d", "donna di quadri", "queen of diamonds"]],
  [FRENCH, "13H", ["KH", "RH", "K♥", "re di cuori"]],
].flatMap(([deck, card, texts]) => texts.map((text) => [text, card, deck]));

test.each(SPELT)("%s is %s", (text, card, deck) => {
  const others = cardsOf(deck).filter((other) => other !== card);
  expect(readLayout(deck, `${text} ${others.join(" ")}`)).toEqual([card, ...others]);
});

test.each(["QC", "Q,C", "queen of cups", "11C", "0B", "6H", "6", "coppe", "6 di", "6:C", "constructor"])(
  "%s is refused, with its line and the card that is then missing",
  (text) => {
    const fault = faultOf(DECK.with(2, text).join("\n"));
    expect(fault).toMatchObject({ code: "unreadable", line: 3, text, missing: ["3B"], doubled: [] });
    expect(fault.message).toContain(`Line 3: "${text}"`);
  },
);

test("the first fault is the one named", () => {
  const fault = faultOf([...DECK, "4,c", "// junk follows", "1,1"].join("\n"));
  expect(fault).toMatchObject({ code: "wrong-cards", line: 41, text: "4,c" });
  expect(fault.message).toMatch(/Line 41: "4,c" comes twice. Doubled: 4C/);
});

test("words beside the cards are a fault, and so are words alone", () => {
  expect(faultOf(`Title ${DECK}`)).toMatchObject({ code: "unreadable", line: 1, text: "Title" });
  expect(faultOf(`${DECK}\nQC`)).toMatchObject({ code: "unreadable", line: 2, text: "QC" });
  expect(faultOf("Title")).toMatchObject({ code: "unreadable", line: 1, text: "Title" });
});

test("a layout with a slip in it is no title for the next one", () => {
  expect(faultOf(`${DECK.with(3, "QC")}\n${DECK}`)).toMatchObject({ line: 1, text: "QC" });
});

test("a mistyped first card that passed for a title is pointed out", () => {
  const fault = faultOf(DECK.with(0, "1X").join("\n"));
  expect(fault).toMatchObject({ code: "wrong-cards", line: null, missing: ["1B"] });
  expect(fault.message).toContain('"1X"');
});

test.each(["", " \n,,\n", "# nothing", new Uint8Array()])("%j is empty", (input) => {
  expect(faultOf(input).code).toBe("empty");
});

test("the size limit counts bytes", () => {
  const full = DECK.join(" ").padEnd(MOST_LAYOUT_BYTES);
  expect(readLayout(NEAPOLITAN, full)).toEqual(DECK);
  expect(faultOf(`${full} `).code).toBe("too-large");
  expect(faultOf(Buffer.from(`${full} `)).code).toBe("too-large");
  expect(faultOf(`${full.slice(0, -1)}\u00a0`).code).toBe("too-large");
});

test("the text at fault is shortened", () => {
  expect(faultOf(`1B ${"z ".repeat(30_000)}`).text).toBe(`${"z ".repeat(20)}…`);
});
