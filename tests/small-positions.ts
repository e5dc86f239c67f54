import fc from "fast-check";
import { cardsOf, NEAPOLITAN } from "../src/cards/card.ts";
import { shuffleInPlace } from "../src/cards/shuffle.ts";
import { arrangementsOf, fits, headsOf } from "../src/cards/suits.ts";
import { type Position, positionKey, withCells } from "../src/games/gaps/position.ts";
import { redeal } from "../src/games/gaps/redeal.ts";
import { cardMoves, moveCard, start } from "../src/games/gaps/rules.ts";

// Positions of Gaps with decks so small that the plain rules can play every line.

export const withSuits = (position: Position, suits: string) =>
  withCells({ ...position, heads: headsOf(suits) }, position.cells);

/** Every position that moves can reach, under each order of the aces that fits. */
export function* reachable(position: Position) {
  const open = arrangementsOf(position.deck)
    .filter((suits) => fits(suits, position.heads))
    .map((suits) => withSuits(position, suits));
  const seen = new Set(open.map(positionKey));
  for (let next = open.pop(); next; next = open.pop()) {
    yield next;
    for (const move of cardMoves(next)) {
      const after = moveCard(next, move);
      if (seen.size < seen.add(positionKey(after)).size) open.push(after);
    }
  }
}

/** Dealt, part played or redealt, with all, some or none of the aces placed. */
export const smallPositions = (fill) =>
  fc
    .record({
      ranks: fc.constantFrom(
        ...(fill === "both" ? [2, 3, 3] : fill === "montana" ? [2, 3, 4, 4] : [2, 3, 4, 5, 5, 6]),
      ),
      seed: fc.noBias(fc.nat()),
      suits: fc.constantFrom(...arrangementsOf(NEAPOLITAN)),
      picks: fc.array(fc.nat(7), { maxLength: 8 }),
      redealt: fc.boolean(),
      placed: fc.oneof(fc.constantFrom(0, 0b1111), fc.nat(0b1111)),
    })
    .map(({ ranks, seed, suits, picks, redealt, placed }): Position => {
      const deck = { ...NEAPOLITAN, ranks };
      let position: Position = start(deck, shuffleInPlace(cardsOf(deck), seed, 0), { fill, suits });
      for (const pick of picks) {
        const moves = cardMoves(position);
        if (moves.length > 0) position = moveCard(position, moves[pick % moves.length]);
      }
      const heads = position.heads.map((suit, row) => ((placed >> row) & 1 ? suit : null));
      return withCells({ ...position, heads }, redealt ? redeal(position) : position.cells);
    });
