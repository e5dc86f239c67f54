import { type Card, cardOf, rankOf, suitOf } from "../../cards/card.ts";
import { type Place, type Placement, samePlace } from "../../cards/place.ts";
import { whereIs } from "./board.ts";
import { type Position, positionKey, startsWithTwos } from "./position.ts";
import { cardMoves, fillersOf, moveCard } from "./rules.ts";

/** What a losing move cost, where that is simple. `at` is the place to look at, after the move. */
export interface Cost {
  /**
   * `locked`: the card can never leave a place that is not its own.
   * `dead-gap`: the card left behind it a gap that takes nothing.
   * `silenced`: the gap that took this card lost the neighbour that called it.
   * `too-early`: in the winning line, the card that moved first calls this one from where it lay.
   * `taken`: the winning line needs for this card the gap that the move filled.
   */
  readonly kind: "locked" | "dead-gap" | "silenced" | "too-early" | "taken";
  readonly card: Card;
  readonly at: Place;
}

/** A game with more ways on than this is not simple. */
const MOST_POSITIONS = 1500;

/** The cards that some sequence of moves can still move. Null if there are too many sequences to try. */
function mobileCards(start: Position): Set<Card> | null {
  const reached = new Map([[positionKey(start), start]]);
  const mobile = new Set<Card>();
  for (const position of reached.values()) {
    if (reached.size > MOST_POSITIONS) return null;
    for (const move of cardMoves(position)) {
      const next = moveCard(position, move);
      mobile.add(move.card);
      reached.set(positionKey(next), next);
    }
  }
  return mobile;
}

/** A finished row may have its gap anywhere, so a card has two places that it can end in. */
function mayStay({ fill, heads }: Position, { card, row, place }: Placement): boolean {
  return (startsWithTwos(fill) || heads[row - 1] === suitOf(card)) && [0, 1].includes(rankOf(card) - place);
}

/** Whether the two cards lie side by side, in their order. */
function calls(one: Placement, other: Placement): boolean {
  const step = other.place - one.place;
  return (
    one.row === other.row &&
    Math.abs(step) === 1 &&
    other.card === cardOf(rankOf(one.card) + step, suitOf(one.card))
  );
}

/** Of `move`, which loses from a position that `line` wins. */
export function costOf(before: Position, move: Placement, line: readonly Placement[]): Cost | null {
  const after = moveCard(before, move);
  const isDead = (gap: Place): boolean => fillersOf(after, gap).length === 0;
  const { card } = move;

  if (!mayStay(after, move) && mobileCards(after)?.has(card) === false)
    return { kind: "locked", card, at: whereIs(after, card) };
  const silenced = cardMoves(before).find((other) => !samePlace(other, move) && isDead(other));
  if (silenced) return { kind: "silenced", card: silenced.card, at: silenced };
  const left = whereIs(before, card);
  if (isDead(left)) return { kind: "dead-gap", card, at: left };
  const ownTurn = line.findIndex((other) => other.card === card);
  const sooner = ownTurn < 0 ? line : line.slice(0, ownTurn);
  const called = sooner.find((other) => calls({ card, ...left }, other));
  if (called) return { kind: "too-early", card: called.card, at: left };
  const rival = sooner.find((other) => samePlace(other, move));
  return rival ? { kind: "taken", card: rival.card, at: rival } : null;
}
