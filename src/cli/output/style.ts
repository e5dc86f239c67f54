import { styleText } from "node:util";
import { type Card, type Suit, suitOf } from "../../cards/card.ts";
import type { Game } from "../../library/games.ts";

// styleText leaves text plain under NO_COLOR, and where standard output is no terminal.

const SUIT_COLOURS = { B: "green", C: "red", D: "yellow", S: "cyan" } as const;
const FRENCH_COLOURS = { D: "red", H: "red" } as const;

export function paintCard(game: Game, card: Card): string {
  const colours: Partial<Record<Suit, Parameters<typeof styleText>[0]>> =
    game === "lacune" ? FRENCH_COLOURS : SUIT_COLOURS;
  const colour = colours[suitOf(card)];
  return colour ? styleText(colour, card.padStart(3)) : card.padStart(3);
}

export const strong = (text: string): string => styleText("bold", text);
export const faint = (text: string): string => styleText("dim", text);

export const grouped = (number: number): string => number.toLocaleString("en");

export const counted = (number: number, noun: string): string =>
  `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/** "Buchi, deal 7, fill right". A detail that does not apply is given as false or undefined. */
export function titleOf(game: Game, ...details: (string | false | undefined)[]): string {
  return [game[0].toUpperCase() + game.slice(1), ...details.filter(Boolean)].join(", ");
}

/** Items of one width, in columns that read downward. */
export function inColumns(items: readonly string[], columns: number): string {
  const height = Math.ceil(items.length / columns);
  const lineOf = (line: number) => items.filter((_, index) => index % height === line).join("    ");
  return Array.from({ length: height }, (_, line) => lineOf(line).trimEnd()).join("\n");
}
