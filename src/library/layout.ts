import type { Card } from "../cards/card.ts";
import { readDealNumber } from "../cards/deal.ts";
import { GameError } from "../cards/error.ts";
import { decode } from "../cards/notation/decode.ts";
import { MOST_LAYOUT_BYTES, type Reading, readTable, tooLarge } from "../cards/notation/read.ts";
import type { Game } from "../engine/game.ts";
import { GAMES } from "../games/index.ts";
import { checkLayout, readGame, textOf } from "./arguments.ts";

export const deal = (id: unknown, number: unknown): Card[] => [
  ...readGame(id).deal(readDealNumber(textOf(number))),
];

function textIn(input: unknown): string {
  if (typeof input === "string") return input;
  if (!(input instanceof Uint8Array))
    throw new GameError("bad-layout", "A layout is read from a string or a Uint8Array.");
  if (input.length > MOST_LAYOUT_BYTES) throw tooLarge();
  return decode(input);
}

export const parsePosition = (id: unknown, input: unknown): Reading =>
  readTable(readGame(id), textIn(input), GAMES);

export const parse = (id: unknown, input: unknown): Card[] => parsePosition(id, input).layout;

export function print(id: unknown, layout: unknown): string {
  const game = readGame(id);
  checkLayout(game, layout);
  return rowsOf(game, layout)
    .map((row) => row.map((card) => card.padStart(3)).join(" "))
    .join("\n");
}

/** The four rows, then the reserve if the game has one. */
export function rowsOf<Cell>({ width }: Game, cells: readonly Cell[]): Cell[][] {
  const rows = Math.ceil(cells.length / width);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * width, (row + 1) * width));
}
