import { styleText } from "node:util";
import { type Card, cardOf, type Deck, type Suit, suitOf } from "../cards/card.ts";
import { ROWS } from "../cards/place.ts";
import type { Heads } from "../cards/suits.ts";
import type { Game } from "../engine/game.ts";
import type { Painter } from "../engine/report.ts";
import { rowsOf } from "../library/layout.ts";

// styleText leaves text plain under NO_COLOR, and where standard output is no terminal.

/** By the deck's suits. */
const COLOURS: Partial<Record<string, Partial<Record<Suit, Parameters<typeof styleText>[0]>>>> = {
  BCDS: { B: "green", C: "red", D: "yellow", S: "cyan" },
  CDHS: { D: "red", H: "red" },
};
const LABEL_WIDTH = "Reserve".length;

export const strong = (text: string): string => styleText("bold", text);
const faint = (text: string): string => styleText("dim", text);

function paintCard(deck: Deck, card: Card): string {
  const colour = COLOURS[deck.suits.join("")]?.[suitOf(card)];
  return colour ? styleText(colour, card.padStart(3)) : card.padStart(3);
}

function drawTable(game: Game, cells: readonly (Card | null)[], heads?: Heads): string {
  const drawCell = (cell: Card | null) => (cell ? paintCard(game.deck, cell) : faint("  ·"));
  const rows = rowsOf(game, cells);
  const places = rows[0].map((_, index) => String(index + 1).padStart(3));
  const lines = rows.map((row, index) => {
    const label = index < ROWS.length ? `Row ${index + 1}` : "Reserve";
    const suit = heads?.[index];
    const ace = heads ? [drawCell(suit ? cardOf(1, suit) : null), faint("│")] : [];
    return [faint(label.padEnd(LABEL_WIDTH)), ...ace, ...row.map(drawCell)].join(" ");
  });
  const header = ["Place".padEnd(LABEL_WIDTH), ...(heads ? ["ace  "] : []), ...places];
  return [faint(header.join(" ")), ...lines].join("\n");
}

export const painterOf = (game: Game): Painter => ({
  strong,
  faint,
  card: (card) => paintCard(game.deck, card),
  table: (cells, heads) => drawTable(game, cells, heads),
});

/** "Buchi, deal 7, fill right". A detail with no value is left out. */
export function titleOf({ name }: Game, details: Readonly<Record<string, unknown>>): string {
  const given = Object.entries(details).filter(([, value]) => value !== undefined && value !== null);
  return [name, ...given.map((detail) => detail.join(" "))].join(", ");
}

export const paragraphs = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join("\n\n");
