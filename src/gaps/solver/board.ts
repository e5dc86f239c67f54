import { cardOf, rankOf, suitOf } from "../../cards/card.ts";
import { placeAt, type Placement } from "../../cards/place.ts";
import { shuffleInPlace } from "../../cards/shuffle.ts";
import type { Heads } from "../../cards/suits.ts";
import type { Position } from "../position.ts";

// A card is 16 × suit + rank and a place is 16 × row + column, so a neighbour of either is ± 1.
// Column 0 holds the ace. A move is 64 × card + place.
export const GAP = 0;
export const moveOf = (card: number, place: number): number => (card << 6) | place;
export const movedCard = (move: number): number => move >> 6;
export const movedTo = (move: number): number => move & 63;

/** A random word for each card in each place, made of four shuffled bytes. */
function hashKeys(salt: number): Int32Array {
  const bytes = Uint8Array.from({ length: 4 * 64 * 64 }, (_, i) => i);
  shuffleInPlace(bytes, 1, salt);
  const words = new DataView(bytes.buffer);
  return Int32Array.from({ length: 64 * 64 }, (_, i) => words.getInt32(4 * i));
}
export const LOW_KEYS = hashKeys(1);
export const HIGH_KEYS = hashKeys(2);

/** A position that changes in place. `right` is held as its mirror image, which plays as `left`. */
export class Board {
  readonly ranks: number;
  readonly cardAt = new Uint8Array(64);
  readonly placeOf = new Uint8Array(64);
  readonly gaps = new Uint8Array(4);
  low = 0;
  high = 0;
  private readonly position: Position;

  constructor(position: Position, heads: Heads = position.heads) {
    const { deck, cells } = position;
    this.position = position;
    this.ranks = deck.ranks;
    let gaps = 0;
    cells.forEach((card, index) => {
      const { row, place } = placeAt(index, deck.ranks);
      const at = 16 * (row - 1) + this.column(place);
      if (card) this.put(16 * deck.suits.indexOf(suitOf(card)) + this.rank(rankOf(card)), at);
      else this.gaps[gaps++] = at;
    });
    heads.forEach((suit, row) => suit && this.put(16 * deck.suits.indexOf(suit) + 1, 16 * row));
  }

  private column(place: number): number {
    return this.position.fill === "right" ? this.ranks + 1 - place : place;
  }

  private rank(rank: number): number {
    return this.position.fill === "right" ? this.ranks + 2 - rank : rank;
  }

  private put(card: number, place: number): void {
    this.cardAt[place] = card;
    this.placeOf[card] = place;
    this.low ^= LOW_KEYS[moveOf(card, place)];
    this.high ^= HIGH_KEYS[moveOf(card, place)];
  }

  /** Filling the same gap with the same card again takes the move back. */
  fill(gap: number, card: number): void {
    const from = this.placeOf[card];
    this.put(card, this.gaps[gap]);
    this.cardAt[from] = GAP;
    this.gaps[gap] = from;
    this.low ^= LOW_KEYS[moveOf(card, from)];
    this.high ^= HIGH_KEYS[moveOf(card, from)];
  }

  leftFiller(place: number): number {
    const left = this.cardAt[place - 1];
    return left !== GAP && (left & 15) < this.ranks ? left + 1 : GAP;
  }

  rightFiller(place: number): number {
    if (this.position.fill !== "both") return GAP;
    if ((place & 15) === this.ranks) return this.cardAt[place & 48] + this.ranks - 1;
    const right = this.cardAt[place + 1];
    return (right & 15) > 2 ? right - 1 : GAP;
  }

  isWon(): boolean {
    for (let head = 0; head < 64; head += 16) {
      let last = this.cardAt[head];
      for (let place = head + 1; place <= head + this.ranks; place++) {
        const card = this.cardAt[place];
        if (card !== GAP && card !== ++last) return false;
      }
      if ((last & 15) !== this.ranks) return false;
    }
    return true;
  }

  placement(move: number): Placement {
    const card = movedCard(move);
    const place = movedTo(move);
    return {
      card: cardOf(this.rank(card & 15), this.position.deck.suits[card >> 4]),
      row: (place >> 4) + 1,
      place: this.column(place & 15),
    };
  }
}
