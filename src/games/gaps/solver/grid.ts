import { cardOf, rankOf, suitOf } from "../../../cards/card.ts";
import { placeAt, type Placement } from "../../../cards/place.ts";
import { hashText } from "../../../cards/shuffle.ts";
import type { Arrangement } from "../../../cards/suits.ts";
import type { Position } from "../position.ts";

// A card is 16 × suit + rank and a place is 16 × row + column, so the neighbours of either are ± 1.
// Column 0 is the head of the row. A move is 64 × card + place.
export const NO_CARD = 0;
/** Stands at the head of a row that has no ace yet. No card has its rank. */
export const FREE_HEAD = 15;
/** Where the cards of rank 0, which do not exist, are said to lie. */
const OFF_GRID = 15;
export const moveOf = (card: number, place: number): number => (card << 6) | place;
export const movedCard = (move: number): number => move >> 6;
export const movedTo = (move: number): number => move & 63;

export interface Win {
  readonly suits: Arrangement;
  readonly moves: readonly number[];
}

const MOST_RANKS = 13;

const hashKeys = (salt: number) => Int32Array.from({ length: 64 * 64 }, (_, i) => hashText(`${i}`, salt));
const LOW_KEYS = hashKeys(1);
const HIGH_KEYS = hashKeys(2);

/** A position that changes in place. It holds `right` as its mirror image, which plays as `left`. */
export class Grid {
  readonly cardAt = new Uint8Array(64);
  readonly placeOf = new Uint8Array(64).fill(OFF_GRID);
  /** The place of each gap. A gap keeps its index as it moves. */
  readonly gaps = new Uint8Array(4);
  readonly ranks: number;
  /** One bit for each suit whose ace heads no row yet. */
  freeSuits = 0b1111;
  /** The halves of a 64-bit Zobrist hash. */
  low = 0;
  high = 0;
  /** One bit for each place whose card belongs in another column. */
  offRankLow = 0;
  offRankHigh = 0;
  private readonly position: Position;

  constructor(position: Position) {
    const { deck, cells, heads } = position;
    if (deck.ranks < 2 || deck.ranks > MOST_RANKS) {
      throw new RangeError(`The solver takes decks of 2 to ${MOST_RANKS} ranks, not ${deck.ranks}.`);
    }
    this.position = position;
    this.ranks = deck.ranks;
    let gaps = 0;
    cells.forEach((card, index) => {
      const { row, place } = placeAt(index, deck.ranks);
      const at = 16 * (row - 1) + this.mirrorColumn(place);
      if (card) this.put(16 * deck.suits.indexOf(suitOf(card)) + this.mirrorRank(rankOf(card)), at);
      else this.gaps[gaps++] = at;
    });
    heads.forEach((suit, row) => {
      if (suit && position.fill !== "montana") this.placeAce(deck.suits.indexOf(suit), 16 * row);
      else this.cardAt[16 * row] = FREE_HEAD;
    });
  }

  /** Writes the cards to the 64 bytes of `store` at `index`. */
  save(store: Uint8Array, index: number): void {
    store.set(this.cardAt, 64 * index);
  }

  /** Takes on a saved position. No ace is left to place in it. */
  load(store: Uint8Array, index: number): void {
    this.low = this.high = this.offRankLow = this.offRankHigh = this.freeSuits = 0;
    let gaps = 0;
    for (let head = 0; head < 64; head += 16) {
      for (let place = head; place <= head + this.ranks; place++) {
        const card = store[64 * index + place];
        this.cardAt[place] = card;
        if (card === NO_CARD) this.gaps[gaps++] = place;
        else if (card !== FREE_HEAD) this.put(card, place);
      }
    }
  }

  /** Filling the same gap with the same card once more takes the move back. */
  fill(gap: number, card: number): void {
    const from = this.placeOf[card];
    this.lift(card, from);
    this.put(card, this.gaps[gap]);
    this.gaps[gap] = from;
  }

  placeAce(suit: number, head: number): void {
    this.put(16 * suit + 1, head);
    this.freeSuits ^= 1 << suit;
  }

  liftAce(suit: number, head: number): void {
    this.lift(16 * suit + 1, head);
    this.cardAt[head] = FREE_HEAD;
    this.freeSuits ^= 1 << suit;
  }

  /** The card that the left neighbour of a place calls. */
  leftFiller(place: number): number {
    const left = this.cardAt[place - 1];
    return left !== NO_CARD && (left & 15) < this.ranks ? left + 1 : NO_CARD;
  }

  /** Under `both`, the card that the right neighbour calls, or the end of the row. */
  rightFiller(place: number): number {
    if (this.position.fill !== "both") return NO_CARD;
    if ((place & 15) === this.ranks) return this.cardAt[place & 48] + this.ranks - 1;
    const right = this.cardAt[place + 1];
    return (right & 15) > 2 ? right - 1 : NO_CARD;
  }

  /** The four cards at most that a gap takes, by number. Some numbers give no card. */
  filler(place: number, number: number): number {
    if (this.position.fill === "montana" && (place & 15) === 1) return 16 * number + 2;
    if (number > 1) return NO_CARD;
    return number === 0 ? this.leftFiller(place) : this.rightFiller(place);
  }

  takes(place: number, card: number): boolean {
    for (let number = 0; number < 4; number++) if (this.filler(place, number) === card) return true;
    return false;
  }

  /** Whether every row is complete, wherever its gap lies. A free row may be of any suit. */
  isWon(): boolean {
    for (let head = 0; head < 64; head += 16) {
      if (this.position.fill === "montana" && this.cardAt[head + 1] === NO_CARD) return false;
      let last = this.aceOf(head);
      for (let place = head + 1; place <= head + this.ranks; place++) {
        const card = this.cardAt[place];
        if (card !== NO_CARD && card !== ++last) return false;
      }
      if ((last & 15) !== this.ranks) return false;
    }
    return true;
  }

  /** The rows' suits, on a grid that is won or has no free row. */
  suits(): Arrangement {
    return [0, 16, 32, 48].map((head) => this.position.deck.suits[this.aceOf(head) >> 4]).join("");
  }

  placement(move: number): Placement {
    const card = movedCard(move);
    const place = movedTo(move);
    return {
      card: cardOf(this.mirrorRank(card & 15), this.position.deck.suits[card >> 4]),
      row: (place >> 4) + 1,
      place: this.mirrorColumn(place & 15),
    };
  }

  /** The ace of a row, or for a free row the one that its first card asks for. */
  private aceOf(head: number): number {
    if (this.cardAt[head] !== FREE_HEAD) return this.cardAt[head];
    return ((this.cardAt[head + 1] || this.cardAt[head + 2]) & 48) + 1;
  }

  private put(card: number, place: number): void {
    this.cardAt[place] = card;
    this.placeOf[card] = place;
    this.toggle(card, place);
  }

  private lift(card: number, place: number): void {
    this.cardAt[place] = NO_CARD;
    this.toggle(card, place);
  }

  private toggle(card: number, place: number): void {
    this.low ^= LOW_KEYS[moveOf(card, place)];
    this.high ^= HIGH_KEYS[moveOf(card, place)];
    const offRank = Number((card & 15) !== (place & 15) + 1) << place;
    this.offRankLow ^= offRank & ((place >> 5) - 1);
    this.offRankHigh ^= offRank & -(place >> 5);
  }

  private mirrorColumn(column: number): number {
    return this.position.fill === "right" ? this.ranks + 1 - column : column;
  }

  private mirrorRank(rank: number): number {
    return this.position.fill === "right" ? this.ranks + 2 - rank : rank;
  }
}
