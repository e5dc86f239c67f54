import { cardOf, rankOf, suitOf } from "../../cards/card.ts";
import type { Position } from "./position.ts";

// A card is its suit's index × 16 + its rank, and 0 is a gap. A place is its row's index × 16 + its column.
const STRIDE = 16;
const SIZE = 4 * STRIDE;
const low = (cardOrPlace: number): number => cardOrPlace & (STRIDE - 1);

/** Under `montana`, four gaps in first places take four 2s each. */
export const MOST_MOVES = 16;

/** What a player likes in a position. None may be negative. */
export interface Tastes {
  /** For each card of a row's run. */
  readonly settled: number;
  /** For each gap that takes a card. */
  readonly live: number;
  /** For each gap that will take one once the gap beside it is filled. */
  readonly waiting: number;
}

/** A position that changes in place, for looking ahead. A move is a gap's index × 64 + the card that fills it. */
export class PlayerBoard {
  /** Whether a move can be taken back by other moves. */
  readonly hasCycles: boolean;
  private readonly first: Position;
  private readonly ranks: number;
  private readonly fromLeft: boolean;
  private readonly fromRight: boolean;
  private readonly anyTwo: boolean;
  /** Column 0 holds the ace, and the column past the last a rank above the king, which so calls the king. */
  private readonly cards = new Uint8Array(SIZE);
  private readonly places = new Uint8Array(SIZE);
  private readonly gaps = [0, 0, 0, 0];
  private readonly aceRuns = [0, 0, 0, 0];
  private readonly kingRuns = [0, 0, 0, 0];
  private inRuns = 0;

  /** Free rows take the suits that are left, in the deck's order. */
  constructor(position: Position) {
    const { deck, fill, cells, heads } = position;
    this.first = position;
    this.ranks = deck.ranks;
    this.fromLeft = fill !== "right";
    this.fromRight = fill === "right" || fill === "both";
    this.anyTwo = (fill as string) === "montana";
    this.hasCycles = this.anyTwo || fill === "both";

    const spare = deck.suits.filter((suit) => !heads.includes(suit));
    for (let row = 0, gaps = 0; row < 4; row++) {
      const head = row * STRIDE;
      const suit = deck.suits.indexOf(heads[row] ?? spare.shift()!) * STRIDE;
      if (!this.anyTwo) this.cards[head] = suit + 1;
      this.cards[head + deck.ranks + 1] = suit + deck.ranks + 1;
      for (let column = 1; column <= deck.ranks; column++) {
        const card = cells[row * deck.ranks + column - 1];
        if (card) this.drop(deck.suits.indexOf(suitOf(card)) * STRIDE + rankOf(card), head + column);
        else this.gaps[gaps++] = head + column;
      }
    }
  }

  position(): Position {
    const { deck, cells, heads } = this.first;
    const suit = (card: number) => deck.suits[Math.floor(card / STRIDE)];
    return {
      ...this.first,
      heads: heads.map((_, row) => (this.cards[row * STRIDE] ? suit(this.cards[row * STRIDE]) : null)),
      cells: cells.map((_, i) => {
        const card = this.cards[Math.floor(i / deck.ranks) * STRIDE + (i % deck.ranks) + 1];
        return card ? cardOf(low(card), suit(card)) : null;
      }),
    };
  }

  /** Equal for equal positions, and for others once in a billion. */
  key(): number {
    let key = 0;
    for (let place = 0; place < SIZE; place++) {
      key = Math.imul(key ^ this.cards[place], 0x9e3779b1);
      key ^= key >>> 15;
    }
    return key >> 1;
  }

  /** Under a one-way rule this waits for the last gap to reach its row's end, which nothing can then prevent. */
  isWon(): boolean {
    return this.inRuns === 4 * (this.ranks - 1);
  }

  /** Writes the legal moves into `moves` from `end` on, and returns where they end. */
  listMoves(moves: number[], end: number): number {
    for (let gap = 0; gap < 4; gap++) {
      const place = this.gaps[gap];
      if (this.takesAnyTwo(place)) {
        for (let two = 2; two < SIZE; two += STRIDE) moves[end++] = gap * SIZE + two;
        continue;
      }
      const left = this.calledFromLeft(place);
      const right = this.calledFromRight(place);
      if (left) moves[end++] = gap * SIZE + left;
      if (right && right !== left) moves[end++] = gap * SIZE + right;
    }
    return end;
  }

  /** Makes a move. Making it once more takes it back. */
  toggle(move: number): void {
    const gap = move >> 6;
    const card = move & (SIZE - 1);
    const from = this.places[card];
    this.lift(from);
    this.drop(card, this.gaps[gap]);
    this.gaps[gap] = from;
  }

  liking({ settled, live, waiting }: Tastes): number {
    const { cards, fromLeft, fromRight } = this;
    let liking = 0;
    for (let i = 0; i < 4; i++) {
      const gap = this.gaps[i];
      liking += settled * Math.max(this.aceRuns[i], this.kingRuns[i]);
      if (this.calledFromLeft(gap) || this.calledFromRight(gap) || this.takesAnyTwo(gap)) liking += live;
      else if ((fromLeft && !cards[gap - 1]) || (fromRight && !cards[gap + 1])) liking += waiting;
    }
    return liking;
  }

  private takesAnyTwo(place: number): boolean {
    return this.anyTwo && low(place) === 1;
  }

  private calledFromLeft(place: number): number {
    if (!this.fromLeft) return 0;
    const card = this.cards[place - 1];
    return card && low(card) < this.ranks ? card + 1 : 0;
  }

  private calledFromRight(place: number): number {
    if (!this.fromRight) return 0;
    const card = this.cards[place + 1];
    return low(card) > 2 ? card - 1 : 0;
  }

  private lift(place: number): void {
    const row = place >> 4;
    const before = low(place) - 1;
    const after = this.ranks - low(place);
    this.cards[place] = 0;
    if (this.takesAnyTwo(place)) this.cards[place - 1] = 0;
    if (this.aceRuns[row] > before) {
      this.inRuns -= this.aceRuns[row] - before;
      this.aceRuns[row] = before;
    }
    if (this.kingRuns[row] > after) {
      this.inRuns -= this.kingRuns[row] - after;
      this.kingRuns[row] = after;
    }
  }

  private drop(card: number, place: number): void {
    const { cards, aceRuns, kingRuns } = this;
    const row = place >> 4;
    cards[place] = card;
    this.places[card] = place;
    if (this.takesAnyTwo(place) && low(card) === 2) cards[place - 1] = card - 1;
    if (this.fromLeft && aceRuns[row] === low(place) - 1) {
      for (let next = place; cards[next] === cards[next - 1] + 1; next++, this.inRuns++) aceRuns[row]++;
    }
    if (this.fromRight && kingRuns[row] === this.ranks - low(place)) {
      for (let next = place; cards[next] === cards[next + 1] - 1; next--, this.inRuns++) kingRuns[row]++;
    }
  }
}
