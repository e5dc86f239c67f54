import { type Card, isWholeDeck, type Layout } from "../cards/card.ts";
import { readDealNumber } from "../cards/deal.ts";
import { GameError } from "../cards/error.ts";
import { readLayout, type Shape } from "../cards/notation/read.ts";
import { WIDTH } from "../games/rimpiattino/rules.ts";
import type { Game } from "./games.ts";
import { deckOf, isGaps, numberedSetup, readGame } from "../play/setup.ts";

/** The layout of a numbered deal, 1 to 4294967295: the same on every platform and in every release. */
export function deal(game: Game, number: number): Card[] {
  return [...numberedSetup(readGame(game), readDealNumber(number)).layout];
}

export function shapeOf(game: Game): Shape {
  const [deck, hasGaps] = [deckOf(game), isGaps(game)];
  return { id: game, deck, width: hasGaps ? deck.ranks : WIDTH, reserve: hasGaps ? 0 : 4, hasGaps };
}

/** Reads a layout as people type it, or from the bytes of a file. Throws a `LayoutError`. */
export function parse(game: Game, input: string | Uint8Array): Card[] {
  const deck = deckOf(readGame(game));
  if (typeof input === "string" || input instanceof Uint8Array) return readLayout(deck, input);
  throw new GameError("bad-layout", "A layout is read from a string or a Uint8Array.");
}

/** The layout as it lies on the table, a row a line, with Rimpiattino's reserve last. `parse` reads it back. */
export function print(game: Game, layout: Layout): string {
  game = readGame(game);
  checkLayout(game, layout);
  return rowsOf(game, layout)
    .map((row) => row.map((card) => card.padStart(3)).join(" "))
    .join("\n");
}

export function rowsOf<Cell>(game: Game, cells: readonly Cell[]): Cell[][] {
  const width = isGaps(game) ? deckOf(game).ranks : WIDTH;
  const rows = Math.ceil(cells.length / width);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

export function checkLayout(game: Game, layout: Layout): void {
  const deck = deckOf(game);
  if (Array.isArray(layout) && isWholeDeck(deck, layout)) return;
  const size = deck.suits.length * deck.ranks;
  throw new GameError(
    "bad-layout",
    `A layout of ${game} is an array that holds each of its ${size} cards once.`,
  );
}
