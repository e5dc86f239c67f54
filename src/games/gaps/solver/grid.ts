import { cardOf, rankOf, suitOf } from "../../../cards/card.ts";
import { placeAt, type Placement } from "../../../cards/place.ts";
import { hashText } from "../../../cards/shuffle.ts";
import type { Arrangement } from "../../../cards/suits.ts";
import { type Position, startsWithTwos } from "../position.ts";
import type { Runs } from "./aim.ts";

// A card is 16 × suit + rank and a place is 16 × row + column, so the neighbours of either are ± 1.
// Column 0 is the head of the row. A move is 64 × card + place.
export const NO_CARD = 0;
/** Stands for an ace or a 2 whose suit is still open. No card has its rank. */
export const FREE_MARK = 15;
/** Stands at the head of each row under `montana`. No card has its rank. */
export const MONTANA_HEAD = 14;
/** Where a card is said to lie that is on no place, such as an ace whose row is still open. */
export const OFF_GRID = 15;
export const moveOf = (card: number, place: number): number => (card << 6) | place;
export const movedCard = (move: number): number => move >> 6;
export const movedTo = (move: number): number => move & 63;

/** Moves from a position, with the suits that its rows take. */
export interface GridLine {
  readonly suits: Arrangement;
  readonly moves: readonly number[];
}

const MOST_RANKS = 13;

/** The words of `cardAt`, and one of `gaps`. */
const CARD_WORDS = 17;
/** The size of a saved grid. */
export const GRID_WORDS = CARD_WORDS + 5;

/** Two words for each card in each place. */
const KEYS = Int32Array.from({ length: 2 * 64 * 64 }, (_, i) => hashText(`${i >> 1}`, 1 + (i & 1)));

/**
 * A position that changes in place. It holds `right` as its mirror image, which plays as `left`.
 * `addiction` plays as `left` too: a row with a 2 in its first place has that suit's ace, and the others are free.
 */
export class Grid {
  private readonly words = new Int32Array(CARD_WORDS);
  readonly cardAt = new Uint8Array(this.words.buffer, 0, 64);
  readonly placeOf = new Uint8Array(64).fill(OFF_GRID);
  /** The place of each gap. A gap keeps its index as it moves. */
  readonly gaps = new Uint8Array(this.words.buffer, 64, 4);
  readonly ranks: number;
  /** One bit for each suit that a free mark may stand for. */
  freeSuits = 0b1111;
  /** The halves of a 64-bit Zobrist hash. */
  low = 0;
  high = 0;
  /** One bit for each card that belongs in another column, or lies in the row of another suit's ace. */
  wrongLow = 0;
  wrongHigh = 0;
  private readonly position: Position;
  private readonly looksRight: boolean;
  /** Whether a row is complete only once its 2 lies in the first place. */
  private readonly needsFirstTwo: boolean;

  constructor(position: Position) {
    const { deck, cells, heads } = position;
    if (deck.ranks < 2 || deck.ranks > MOST_RANKS) {
      throw new RangeError(`The solver takes decks of 2 to ${MOST_RANKS} ranks, not ${deck.ranks}.`);
    }
    this.position = position;
    this.ranks = deck.ranks;
    this.looksRight = position.fill === "both";
    this.needsFirstTwo = startsWithTwos(position.fill);
    let gaps = 0;
    cells.forEach((card, index) => {
      const { row, place } = placeAt(index, deck.ranks);
      const at = 16 * (row - 1) + this.mirrorColumn(place);
      if (card) this.put(16 * deck.suits.indexOf(suitOf(card)) + this.mirrorRank(rankOf(card)), at);
      else this.gaps[gaps++] = at;
    });
    heads.forEach((suit, row) => {
      if (position.fill === "montana") this.cardAt[16 * row] = MONTANA_HEAD;
      else if (!suit) this.cardAt[16 * row] = FREE_MARK;
      else {
        this.put(16 * deck.suits.indexOf(suit) + 1, 16 * row);
        this.freeSuits ^= 1 << deck.suits.indexOf(suit);
      }
    });
  }

  save(store: Int32Array, at: number): void {
    const { words } = this;
    for (let i = 0; i < CARD_WORDS; i++) store[at++] = words[i];
    store[at++] = this.freeSuits;
    store[at++] = this.low;
    store[at++] = this.high;
    store[at++] = this.wrongLow;
    store[at] = this.wrongHigh;
  }

  load(store: Int32Array, at: number): void {
    const { words, cardAt, placeOf } = this;
    for (let i = 0; i < CARD_WORDS; i++) words[i] = store[at++];
    // An ace or a 2 may be off the grid. The second loop also gives gaps and marks a place, which nothing reads.
    for (let ace = 1; ace < 64; ace += 16) placeOf[ace] = placeOf[ace + 1] = OFF_GRID;
    for (let place = 0; place < 64; place++) placeOf[cardAt[place]] = place;
    this.freeSuits = store[at++];
    this.low = store[at++];
    this.high = store[at++];
    this.wrongLow = store[at++];
    this.wrongHigh = store[at];
  }

  /** Filling the same gap with the same card once more takes the move back. */
  fill(gap: number, card: number): void {
    const { cardAt, placeOf, gaps } = this;
    const from = placeOf[card];
    const to = gaps[gap];
    cardAt[from] = NO_CARD;
    cardAt[to] = card;
    placeOf[card] = to;
    gaps[gap] = from;
    // `toggle` at both places, written out for speed.
    const keys = card << 7;
    this.low ^= KEYS[keys | (from << 1)] ^ KEYS[keys | (to << 1)];
    this.high ^= KEYS[keys | (from << 1) | 1] ^ KEYS[keys | (to << 1) | 1];
    this.judge(card, to);
  }

  /** Makes a move into a gap, legal or not. */
  force(move: number): void {
    let gap = 0;
    while (this.gaps[gap] !== movedTo(move)) gap++;
    this.fill(gap, movedCard(move));
  }

  /** Takes a card off the grid. */
  remove(card: number): void {
    const place = this.placeOf[card];
    this.cardAt[place] = NO_CARD;
    this.placeOf[card] = OFF_GRID;
    this.toggle(card, place);
    this.markWrong(card, 0);
  }

  /** The card that the left neighbour of a place calls. */
  leftFiller(place: number): number {
    const left = this.cardAt[place - 1];
    return left !== NO_CARD && (left & 15) < this.ranks ? left + 1 : NO_CARD;
  }

  /** Under `both`, the card that the right neighbour calls, or the end of the row. */
  rightFiller(place: number): number {
    if (!this.looksRight) return NO_CARD;
    if ((place & 15) === this.ranks) return this.cardAt[place & 48] + this.ranks - 1;
    const right = this.cardAt[place + 1];
    return (right & 15) > 2 ? right - 1 : NO_CARD;
  }

  takes(place: number, card: number): boolean {
    if (this.cardAt[place - 1] === MONTANA_HEAD) return (card & 15) === 2;
    return card === this.leftFiller(place) || card === this.rightFiller(place);
  }

  isWon(): boolean {
    return this.isComplete(0) && this.isComplete(16) && this.isComplete(32) && this.isComplete(48);
  }

  /** What a redeal would keep, on a grid with no free row. */
  runs(): Runs {
    const { cardAt, ranks } = this;
    let runs = 0;
    for (let head = 0; head < 64; head += 16) {
      const ace = this.aceOf(head);
      let fromAce = 0;
      let fromKing = 0;
      while (cardAt[head + fromAce + 1] === ace + fromAce + 1) fromAce++;
      while (
        this.looksRight &&
        fromKing < ranks - 1 &&
        cardAt[head + ranks - fromKing] === ace + ranks - 1 - fromKing
      )
        fromKing++;
      runs = (runs << 4) | (this.isComplete(head) ? ranks - 1 : Math.max(fromAce, fromKing));
    }
    return runs;
  }

  /** Whether a row is complete, wherever its gap lies. A free row may be of any suit. */
  private isComplete(head: number): boolean {
    if (this.needsFirstTwo && this.cardAt[head + 1] === NO_CARD) return false;
    let last = this.aceOf(head);
    for (let place = head + 1; place <= head + this.ranks; place++) {
      const card = this.cardAt[place];
      if (card !== NO_CARD && card !== ++last) return false;
    }
    return (last & 15) === this.ranks;
  }

  /** Whether every card lies in its own column, in a row of its own suit. A mark may stand for a 2. */
  isFinished(): boolean {
    if ((this.wrongLow | this.wrongHigh) !== 0) return false;
    for (let card = 2; card < 64; card++) {
      const [before, place] = [this.placeOf[card - 1], this.placeOf[card]];
      if ((card & 15) > 1 && (card & 15) <= this.ranks && before !== OFF_GRID && place !== before + 1)
        return false;
    }
    return true;
  }

  /** The rows' suits. A free row takes that of the 2 that it starts with, if it can, or else one that is left. */
  suits(): Arrangement {
    const { cardAt } = this;
    const aces = [0, 16, 32, 48].map((head) => {
      if ((cardAt[head] & 15) === 1) return cardAt[head];
      const first = cardAt[head + 1] || cardAt[head + 2];
      return (first & 15) === 2 && this.placeOf[first - 1] === OFF_GRID ? first - 1 : NO_CARD;
    });
    const spare = [1, 17, 33, 49].filter((ace) => !aces.includes(ace));
    return aces.map((ace) => this.position.deck.suits[(ace || spare.shift()!) >> 4]).join("");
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

  /** The ace of a row, or where there is none the one that its first card asks for. */
  private aceOf(head: number): number {
    if ((this.cardAt[head] & 15) === 1) return this.cardAt[head];
    return ((this.cardAt[head + 1] || this.cardAt[head + 2]) & 48) + 1;
  }

  /** Puts a card on a place that is no gap, such as that of a free mark. */
  put(card: number, place: number): void {
    const { cardAt } = this;
    cardAt[place] = card;
    this.placeOf[card] = place;
    this.toggle(card, place);
    this.judge(card, place);
    // An ace turns the other suits out of its row.
    if ((place & 15) !== 0) return;
    for (let next = place + 1; next <= place + this.ranks; next++) {
      if (cardAt[next] !== NO_CARD) this.judge(cardAt[next], next);
    }
  }

  private toggle(card: number, place: number): void {
    this.low ^= KEYS[2 * moveOf(card, place)];
    this.high ^= KEYS[2 * moveOf(card, place) + 1];
  }

  private judge(card: number, place: number): void {
    const ace = card - (place & 15);
    const head = this.cardAt[place & 48];
    this.markWrong(card, Number((ace & 15) !== 1) | (Number((head & 15) === 1) & Number(ace !== head)));
  }

  private markWrong(card: number, isWrong: number): void {
    const isHigh = card >> 5;
    this.wrongLow = (this.wrongLow & ~((isHigh ^ 1) << card)) | ((isWrong & ~isHigh) << card);
    this.wrongHigh = (this.wrongHigh & ~(isHigh << card)) | ((isWrong & isHigh) << card);
  }

  private mirrorColumn(column: number): number {
    return this.position.fill === "right" ? this.ranks + 1 - column : column;
  }

  private mirrorRank(rank: number): number {
    return this.position.fill === "right" ? this.ranks + 2 - rank : rank;
  }
}
