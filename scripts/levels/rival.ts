// A second model of a player, which tells whether the levels hold for someone who plays otherwise.
// It weighs no positions. It follows one gap with its eye: "this takes the 7, whose place takes the 4…".
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import { type Card, cardOf } from "../../src/cards/card.ts";
import { indexOf, type Placement, placeAt, ROWS } from "../../src/cards/place.ts";
import { type Position, positionKey, settledPlaces } from "../../src/games/gaps/position.ts";
import { cardMoves, fillersOf, isWon, moveCard } from "../../src/games/gaps/rules.ts";

const CHAIN = 6;
const PATIENCE = 400;

/** Whether the card would lengthen its row's run from the ace or from the king. */
function settles({ deck, fill, cells, heads }: Position, card: Card, index: number): boolean {
  const { row, place } = placeAt(index, deck.ranks);
  const holds = (at: number, rank: number) =>
    (at === place ? card : cells[index - place + at]) === cardOf(rank, heads[row - 1]!);
  let low = place;
  let high = place;
  while (fill !== "right" && low >= 1 && holds(low, low + 1)) low--;
  while (fill !== "left" && high <= deck.ranks && holds(high, high)) high++;
  return low < 1 || high > deck.ranks;
}

/** Best is a chain that soon settles a card, then one that goes on. Worst is one that soon ends in a dead gap. */
function worthOfChain(position: Position, move: Placement, settled: readonly boolean[], step = 0): number {
  const { cells, deck } = position;
  const from = cells.indexOf(move.card);
  if (settled[from]) return -CHAIN - 1;
  if (settles(position, move.card, indexOf(move, deck.ranks))) return CHAIN - step;
  if (step === CHAIN - 1) return 0;
  const next = moveCard(position, move);
  const gap = placeAt(from, deck.ranks);
  const onward = fillersOf(next, gap).filter((card) => card !== move.card);
  return Math.max(
    step - CHAIN,
    ...onward.map((card) => worthOfChain(next, { card, ...gap }, settled, step + 1)),
  );
}

/** Plays one game, with the aces placed and no redeal. */
export function rivalWins(position: Position, seed: number): boolean {
  const random = mersenne(seed);
  const met = new Set<string>();
  while (met.size < PATIENCE && !isWon(position)) {
    const now = position;
    met.add(positionKey(now));
    const settled = ROWS.flatMap((row) => settledPlaces(now, row));
    const choice = cardMoves(now)
      .map((move) => ({ move, worth: worthOfChain(now, move, settled) + uniformFloat32(random) }))
      .sort((a, b) => b.worth - a.worth)
      .find(({ move }) => !met.has(positionKey(moveCard(now, move))));
    if (!choice) return false;
    position = moveCard(now, choice.move);
  }
  return isWon(position);
}
