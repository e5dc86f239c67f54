import type { Deck } from "../../src/cards/card.ts";
import type { Arrangement } from "../../src/cards/suits.ts";

/** Returns the place that the card leaves. */
function moveCard(cards: Uint8Array, places: Uint8Array, card: number, to: number): number {
  const from = places[card];
  cards[from] = 0;
  cards[to] = card;
  places[card] = to;
  return from;
}

/**
 * How many moves a blind player makes, who fills the four gaps in turn until all are dead.
 * It costs a small part of a model's game, and goes far in most deals that the model often wins.
 * `dealt` comes from a `Dealer`. Here a place is its row's index × 16 + its column.
 */
export function blindMoves(
  deck: Deck,
  dealt: Uint8Array,
  suits: Arrangement,
  side: "left" | "right",
): number {
  const { ranks } = deck;
  const step = side === "left" ? 1 : -1;
  const cards = new Uint8Array(64);
  const places = new Uint8Array(64);
  const gaps: number[] = [];
  for (let row = 0; row < 4; row++) {
    // The card that a row's end stands for: the ace, or a rank above the king.
    const end = side === "left" ? 0 : ranks + 1;
    cards[row * 16 + end] = deck.suits.findIndex((suit) => suit === suits[row]) * 16 + Math.max(end, 1);
    for (let column = 1; column <= ranks; column++) {
      const card = dealt[row * ranks + column - 1];
      const place = row * 16 + column;
      if ((card & 15) === 1) gaps.push(place);
      else [cards[place], places[card]] = [card, place];
    }
  }

  let moves = 0;
  for (let gap = 0, dead = 0; dead < 4; gap = (gap + 1) % 4, dead++) {
    const to = gaps[gap];
    const card = cards[to - step] + step;
    // A gap, a king on the left and a 2 on the right all call a card that is nowhere.
    if (!places[card]) continue;
    gaps[gap] = moveCard(cards, places, card, to);
    moves++;
    dead = -1;
  }
  return moves;
}

/** How many cards a blind player settles under `addiction`. Each `player`, 0 to 3, starts with another gap and 2. */
export function blindScore({ ranks }: Deck, dealt: Uint8Array, player: number): number {
  const cards = new Uint8Array(64);
  const places = new Uint8Array(64);
  const gaps = [0, 0, 0, 0];
  for (let row = 0, found = 0; row < 4; row++) {
    for (let column = 1; column <= ranks; column++) {
      const card = dealt[row * ranks + column - 1];
      const place = row * 16 + column;
      cards[place] = (card & 15) === 1 ? 0 : card;
      if (cards[place]) places[card] = place;
      else gaps[found++] = place;
    }
  }

  for (let gap = player, dead = 0; dead < 4; gap = (gap + 1) % 4, dead++) {
    const to = gaps[gap];
    let card = cards[to - 1] + 1;
    if ((to & 15) === 1) for (card = 16 * player + 2; (places[card] & 15) === 1;) card = (card + 16) % 64;
    if (!places[card]) continue;
    gaps[gap] = moveCard(cards, places, card, to);
    dead = -1;
  }

  let score = 0;
  for (let first = 1; first < 64; first += 16) {
    for (let run = 0; cards[first + run] === (cards[first] & 48) + 2 + run; run++) score++;
  }
  return score;
}
