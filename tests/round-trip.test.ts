import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardsOf, rankOf, suitOf } from "../src/cards/card.ts";
import { LayoutError } from "../src/cards/notation/error.ts";
import { cardName } from "../src/cards/names.ts";
import { LayoutReader } from "../src/cards/notation/read.ts";
import { arrangementsOf } from "../src/cards/suits.ts";
import { printoutOf } from "../src/cli/deal.ts";
import { Batch } from "../src/cli/input/batch.ts";
import { flagValues } from "../src/cli/options.ts";
import { painterOf, titleOf } from "../src/cli/painter.ts";
import { printLink } from "../src/engine/link.ts";
import { readOptions } from "../src/engine/setup.ts";
import { printTyped, typedSetup } from "../src/engine/typed.ts";
import { GAMES } from "../src/games/index.ts";
import { print, rowsOf } from "../src/library/layout.ts";
import { valuesOf } from "./options.ts";

const isAce = (card) => rankOf(card) === 1;

/** Any layout, and often one whose aces lie at the ends of the rows, where they look most like something else. */
function layoutsOf({ deck, width }) {
  const [aces, others] = [cardsOf(deck).filter(isAce), cardsOf(deck).filter((card) => !isAce(card))];
  const places = fc.oneof(
    fc.uniqueArray(fc.nat(others.length + 3), { minLength: 4, maxLength: 4 }),
    fc.constantFrom(
      ...[0, width - 1].map((place) => [0, 1, 2, 3].map((row) => row * width + place)),
      [0, 1, 2, 3],
    ),
  );
  return fc.tuple(fc.shuffledSubarray(others, { minLength: others.length }), places).map(([cards, at]) => {
    // Aces in the order of their suits, since that is how they go back into gaps.
    const layout = [...cards];
    at.toSorted((a, b) => a - b).forEach((place, index) => layout.splice(place, 0, aces[index]));
    return layout;
  });
}

function setupsOf(game) {
  const fills = game.hasGaps ? valuesOf(game, "fill") : [undefined];
  const suits = game.hasGaps
    ? fc.option(fc.constantFrom(...arrangementsOf(game.deck)), { freq: 2 })
    : fc.constant(null);
  return fc
    .tuple(layoutsOf(game), fc.record({ fill: fc.constantFrom(...fills), suits }))
    .map(([layout, asked]) => {
      const options = game.settle(readOptions(game, (name) => asked[name]));
      const setup = { game, layout, options, level: "easy", given: options.suits ?? undefined };
      return Object.defineProperty(setup, fc.toStringMethod, {
        value: () => JSON.stringify({ layout, options }),
      });
    });
}

function expectSame({ game, layout, options }, reading, text) {
  const { suits, fill } = { ...game.defaults, ...reading.rules, suits: reading.suits };
  expect({ layout: reading.layout, suits, fill }, text).toEqual({
    layout,
    suits: options.suits,
    fill: options.fill,
  });
}

const SPELLINGS = [
  (_, card) => card,
  (_, card) => card.toLowerCase(),
  (_, card) => suitOf(card) + rankOf(card),
  (_, card) => `[${rankOf(card)} ${suitOf(card)}]`,
  (deck, card) => cardName(deck, card, "it"),
];

const styles = fc.record({
  spell: fc.constantFrom(...SPELLINGS),
  gap: fc.constantFrom("-", "--", "_", ".", "..", "*", "x", "0", "vuoto", "[ ]", '""', ""),
  between: fc.constantFrom(" ", ", ", ";", "\t", " | ", " - ", ". "),
  prefix: fc.constantFrom("", "> ", "- ", "* ", "[25/12/26, 21:00] Zia: ", ";"),
  suffix: fc.constantFrom("", "", ",", ".", ";;"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\n\n", " / ", " "),
  isUpright: fc.boolean(),
  lifts: fc.boolean(),
  title: fc.constantFrom("fill %\n", "Regola: %\n\n", "# fill=%\n", "[10:32] Zio: Domenica, fill %\n"),
});

/** A setup as a person might type it. */
function typed({ game, layout, options: { suits, fill } }, style) {
  const { spell, gap, between, prefix, suffix, lineEnd } = style;
  const isLifted = game.hasGaps && (suits || style.lifts);
  const cells = layout.map((card) => (isLifted && isAce(card) ? gap : spell(game.deck, card)));
  const rows = rowsOf(game, cells).map((row, at) =>
    suits ? [spell(game.deck, `1${suits[at]}`), ...row] : row,
  );
  const isUpright = style.isUpright && (suits || lineEnd.includes("\n"));
  const lines = isUpright ? rows[0].map((_, place) => rows.flatMap((row) => row[place] ?? [])) : rows;
  const text = lines.map((line) => prefix + line.join(between) + suffix).join(lineEnd);
  return (fill ? style.title.replace("%", fill) : "") + text;
}

describe.each(GAMES)("$name", (game) => {
  const reader = new LayoutReader(game, GAMES);

  test("every form that we print reads back the same, alone and in a batch", async () => {
    const property = fc.asyncProperty(setupsOf(game), async (setup) => {
      const { layout, options } = setup;
      const { text, json, row } = printoutOf(setup);
      const lines = [text(), JSON.stringify(json()), stringify([row()], { header: true }), printLink(setup)];
      for (const line of lines) {
        const results = [];
        for await (const result of new Batch(reader, [Buffer.from(line)]).results()) results.push(result);
        expectSame(setup, results.find(({ note }) => !note).reading, line);
      }
      const title = titleOf(game, flagValues(game, options));
      const cells = layout.map((card) => (options.suits && isAce(card) ? null : card));
      const drawn = `${title}\n\n${painterOf(game).table(cells, options.suits && [...options.suits])}`;
      for (const form of [...lines, drawn]) expectSame(setup, reader.read(form), form);
      expect(reader.read(print(game.id, layout)).layout).toEqual(layout);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test("the page's box reads back as the table that filled it", () => {
    const property = fc.property(setupsOf(game), fc.boolean(), (setup, isUpright) => {
      const board = game.board(game.start(setup.layout, setup.options));
      const text = printTyped(setup, board, game.defaults, isUpright);
      if (board.rows[0][1].look === "down") return text === "";
      const { layout, options } = typedSetup(game, reader.read(text), game.defaults);
      expect({ layout, options }, text).toEqual({ layout: setup.layout, options: setup.options });
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("every other form reads back the same, or is refused", () => {
    let read = 0;
    const property = fc.property(setupsOf(game), styles, (setup, style) => {
      // A gap that leaves no trace, on one line or beside other marks, makes a text that does say something else.
      const { gap, between, prefix, suffix, lineEnd } = style;
      fc.pre(gap !== "" || (lineEnd.includes("\n") && !/[-*.]/.test(prefix + between + suffix)));
      const text = typed(setup, style);
      try {
        expectSame(setup, reader.read(text), text);
        read++;
      } catch (error) {
        if (!(error instanceof LayoutError)) throw error;
      }
    });
    fc.assert(property, { numRuns: 300 });
    expect(read).toBeGreaterThan(100);
  });
});
