import { cardOf, type Deck } from "../../src/cards/card.ts";
import { hashText, shuffleInPlace } from "../../src/cards/shuffle.ts";
import { type Fill, type Position, withCells } from "../../src/games/gaps/position.ts";
import type { Shape } from "../../src/games/gaps/settling.ts";

/** Every shape but that of a won game. */
export function shapesOf({ ranks }: Deck): Shape[] {
  const extend = (shape: Shape): Shape[] => {
    if (shape.length === 4) return [shape];
    const shortest = shape.at(-1) ?? 0;
    return Array.from({ length: ranks - shortest }, (_, more) => extend([...shape, shortest + more])).flat();
  };
  return extend([]).slice(0, -1);
}

/** A position just after a redeal, whose runs start from the left. */
export function redealt(deck: Deck, fill: Fill, shape: Shape, seed: number): Position {
  const suits = deck.suits.map((suit) =>
    Array.from({ length: deck.ranks - 1 }, (_, i) => cardOf(i + 2, suit)),
  );
  const loose = suits.flatMap((cards, row) => cards.slice(shape[row]));
  shuffleInPlace(loose, hashText(`${seed}`, 1), hashText(`${seed}`, 2));
  const cells = suits.flatMap((cards, row) => [
    ...cards.slice(0, shape[row]),
    null,
    ...loose.splice(0, cards.length - shape[row]),
  ]);
  return withCells({ deck, fill, cells, heads: deck.suits }, cells);
}
