import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Card, rankOf } from "../cards/card.ts";
import { readDealNumber } from "../cards/deal.ts";
import { GameError } from "../cards/error.ts";
import { MOST_LAYOUT_BYTES, tooLarge } from "../cards/notation/error.ts";
import { LayoutReader } from "../cards/notation/read.ts";
import type { Reading } from "../cards/notation/shape.ts";
import type { Game } from "../engine/game.ts";
import { GAMES } from "../games/index.ts";
import { checkLayout, readGame, textOf } from "./arguments.ts";

export const deal = (id: unknown, number: unknown): Card[] => [
  ...readGame(id).deal(readDealNumber(textOf(number))),
];

/** Bytes are UTF-8, unless a byte-order mark says otherwise. The reader passes over what other encodings leave. */
export function textIn(input: unknown): string {
  if (typeof input === "string") return input;
  if (!(input instanceof Uint8Array))
    throw new GameError("bad-layout", "A layout is read from a string or a Uint8Array.");
  if (input.length > MOST_LAYOUT_BYTES) throw tooLarge();
  return legacyHookDecode(input, "utf-8");
}

export const parsePosition = (id: unknown, input: unknown): Reading =>
  new LayoutReader(readGame(id), GAMES).read(textIn(input));

export const parse = (id: unknown, input: unknown): Card[] => parsePosition(id, input).layout;

export function print(id: unknown, layout: unknown): string {
  const game = readGame(id);
  checkLayout(game, layout);
  const rows = rowsOf(game, layout);
  // Rows that each begin with an ace look like a position that lost its gaps, unless the places are numbered.
  const needsHeader = game.hasGaps && rows.every(([first]) => rankOf(first) === 1);
  const header = needsHeader ? [rows[0].map((_, index) => String(index + 1))] : [];
  return [...header, ...rows].map((row) => row.map((cell) => cell.padStart(3)).join(" ")).join("\n");
}

/** The four rows, then the reserve if the game has one. */
export function rowsOf<Cell>({ width }: Game, cells: readonly Cell[]): Cell[][] {
  const rows = Math.ceil(cells.length / width);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * width, (row + 1) * width));
}
