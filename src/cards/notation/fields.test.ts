import fc from "fast-check";
import { expect, test } from "vitest";
import { findGame } from "../../engine/game.ts";
import { GAMES } from "../../games/index.ts";
import { LayoutError } from "./error.ts";
import { LayoutReader } from "./read.ts";

const buchi = findGame(GAMES, "buchi");
const reader = new LayoutReader(buchi, GAMES);
const layout = [...buchi.deal(2)];
const rows = [0, 10, 20, 30].map((start) => layout.slice(start, start + 10).join(" ")).join("\n");

const RULE_WORDS = (
  "fill rule regola regole variante left right both sinistra destra libera italiana Montana Addiction " +
  "redeals ridistribuzioni shuffles aces assi suits semi DCBS"
).split(" ");
const OTHER_WORDS = "not non no senza con with a I have 2 3 two grazie nonna Sunday partita oggi".split(" ");

/** Every field that those words can make, written out apart from the reader's own tables. */
const FILL_NAME = "(?:fill|fill rule|rule|regola|regole|variante)";
const FILL = "(left|right|both|(?:a )?sinistra|(?:a )?destra|libera|italiana|montana|addiction)";
const COUNT = "(no|senza|two|2|3)";
const FIELDS = [
  ["fill", `${FILL_NAME} ${FILL}|${FILL} ${FILL_NAME}|(a sinistra|a destra|montana|addiction)`],
  ["redeals", `(?:redeals|ridistribuzioni) ${COUNT}|${COUNT} (?:redeals|ridistribuzioni)`],
  ["suits", "(?:suits|semi) (dcbs)"],
];
const MEANINGS = { sinistra: "left", destra: "right", libera: "both", italiana: "right", dcbs: "DCBS" };
const COUNTS = { no: 0, senza: 0, two: 2, 2: 2, 3: 3 };

/** What a clause says, if it is wholly a field. */
function fieldOf(clause) {
  for (const [name, pattern] of FIELDS) {
    const [, ...values] = new RegExp(`^(?:${pattern})$`).exec(clause.toLowerCase()) ?? [];
    const value = values.find(Boolean)?.replace("a ", "");
    if (value) return { [name]: COUNTS[value] ?? MEANINGS[value] ?? value };
  }
  return null;
}

const clauses = fc.array(fc.oneof(fc.constantFrom(...RULE_WORDS), fc.constantFrom(...OTHER_WORDS)), {
  minLength: 1,
  maxLength: 4,
});

const places = fc.constantFrom(
  (words) => `${words}\n${rows}`,
  (words) => `Buchi, n. 7, ${words}\n${rows}`,
  (words) => `[10:32] Zio: ${words}\n${rows}`,
  (words) => `${words}: ${layout.join(" ")}`,
  (words) => `${rows} # ${words}`,
  (words) => `${rows}\n\nGrazie! ${words}.`,
  (words) => JSON.stringify({ title: words, cards: layout }),
  (words) => `note;carte\n${words};${layout.join(" ")}`,
);

test("words beside a good text make a field, or are skipped if none is a rule word, or have it refused", () => {
  const kinds = new Set();
  const property = fc.property(clauses, places, (words, place) => {
    const [text, field] = [place(words.join(" ")), fieldOf(words.join(" "))];
    const isRefused = !field && words.some((word) => RULE_WORDS.includes(word));
    kinds.add(field ? "field" : isRefused);
    if (isRefused) return void expect(() => reader.read(text), text).toThrow(LayoutError);
    const { suits = null, ...rules } = field ?? {};
    expect({ rules: {}, ...reader.read(text) }, text).toEqual({ layout, suits, rules });
  });
  fc.assert(property, { numRuns: 1000 });
  expect(kinds.size).toBe(3);
});

test("no key or column changes the answer, unless it makes a field with its value", () => {
  const property = fc.property(clauses, clauses, fc.boolean(), (keyWords, valueWords, isJson) => {
    const [key, value] = [keyWords.join(" "), valueWords.join(" ")];
    const text = isJson
      ? JSON.stringify({ [key]: value, cards: layout })
      : `${key},cards\n${value},${layout.join(" ")}`;
    const isRuleKey = keyWords.some((word) => RULE_WORDS.includes(word));
    const field = fieldOf(isRuleKey ? `${key} ${value}` : value);
    if (!field && (isRuleKey || valueWords.some((word) => RULE_WORDS.includes(word))))
      return void expect(() => reader.read(text), text).toThrow(LayoutError);
    const { suits = null, ...rules } = field ?? {};
    expect({ rules: {}, ...reader.read(text) }, text).toEqual({ layout, suits, rules });
  });
  fc.assert(property, { numRuns: 500 });
});
