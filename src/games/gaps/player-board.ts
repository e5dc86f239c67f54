import { cardOf, rankOf, suitOf } from "../../cards/card.ts";
import { type Position, startsWithTwos } from "./position.ts";

// A card is its suit's index × 16 + its rank, and 0 is a gap. A place is its row's index × 16 + its column.
// A move is its gap's index × 4 + a way to fill it: 0 from the left, 1 from the right, or the suit of a first 2.
// A set of moves has a bit for each.

/** What a player likes in a position. Whole numbers up to 255, with `waiting` at most `live`. */
export interface Tastes {
  /** For each card of a row's run. */
  readonly settled: number;
  /** For each gap that takes a card. */
  readonly live: number;
  /** For each gap that will take one once the gap beside it is filled. */
  readonly waiting: number;
}

/** Stands for the ace under a rule with no aces, until the row has a 2. It has no rank, so it calls no single card. */
const ANY_ACE = 16;

export const firstOf = (moves: number): number => 31 - Math.clz32(moves & -moves);

/** A position that changes in place, for looking ahead. It reads tables, since branches cost most of the time. */
export class PlayerBoard {
  /** Whether a move can be taken back by other moves. */
  readonly hasCycles: boolean;
  private readonly first: Position;
  private readonly ranks: number;
  private readonly anyTwo: boolean;
  private readonly locksTwos: boolean;
  private readonly settled: number;
  /** Column 0 holds the ace, and the column past the last a rank above the king, which so calls the king. */
  private readonly cards = new Uint8Array(64);
  private readonly places = new Uint8Array(64);
  private readonly gaps = new Uint8Array(4);
  /** By a gap's left or right neighbour: the card that it calls, and how well the gap is liked for it. */
  private readonly leftCalls = new Uint8Array(64);
  private readonly rightCalls = new Uint8Array(64);
  private readonly leftLikings = new Uint8Array(64);
  private readonly rightLikings = new Uint8Array(64);
  /** By row: a bit for each column whose card follows the one on its left. */
  private readonly links = new Int32Array(4);
  /** All ones where the rule counts runs from that end, or else 0. */
  private readonly countsAceRuns: number;
  private readonly countsKingRuns: number;

  /** Free rows take the suits that are left, in the deck's order. */
  constructor(position: Position, { settled, live, waiting }: Tastes) {
    const { deck, fill, cells, heads } = position;
    const { ranks, suits } = deck;
    const fromLeft = fill !== "right";
    const fromRight = fill === "right" || fill === "both";
    this.first = position;
    this.ranks = ranks;
    this.settled = settled;
    this.anyTwo = startsWithTwos(fill);
    this.locksTwos = fill === "addiction";
    this.hasCycles = fill === "montana" || fill === "both";
    this.countsAceRuns = fromLeft ? -1 : 0;
    this.countsKingRuns = fromRight ? -1 : 0;

    for (let suit = 0; suit < 64; suit += 16) {
      for (let card = suit + 2; card <= suit + ranks; card++) {
        if (fromLeft) [this.leftCalls[card - 1], this.leftLikings[card - 1]] = [card, live];
        if (fromRight) [this.rightCalls[card + 1], this.rightLikings[card + 1]] = [card, live];
      }
    }
    this.leftLikings[ANY_ACE] = live;
    if (fromLeft) this.leftLikings[0] = waiting;
    if (fromRight) this.rightLikings[0] = waiting;

    const spare = suits.filter((suit) => !heads.includes(suit));
    for (let row = 0, gaps = 0; row < 4; row++) {
      const head = row * 16;
      const suit = suits.indexOf(heads[row] ?? spare.shift()!) * 16;
      this.cards[head] = this.anyTwo ? ANY_ACE : suit + 1;
      this.cards[head + ranks + 1] = suit + ranks + 1;
      for (let column = 1; column <= ranks; column++) {
        const card = cells[row * ranks + column - 1];
        if (card) this.drop(suits.indexOf(suitOf(card)) * 16 + rankOf(card), head + column);
        else this.gaps[gaps++] = head + column;
      }
    }
  }

  position(): Position {
    const { deck, cells, heads } = this.first;
    const suit = (card: number) => deck.suits[card >> 4];
    return {
      ...this.first,
      heads: heads.map((_, row) => (this.cards[row * 16] === ANY_ACE ? null : suit(this.cards[row * 16]))),
      cells: cells.map((_, i) => {
        const card = this.cards[Math.floor(i / deck.ranks) * 16 + (i % deck.ranks) + 1];
        return card ? cardOf(card & 15, suit(card)) : null;
      }),
    };
  }

  /** Equal for equal positions, and for others once in two billion. */
  key(): number {
    const { cards } = this;
    let key = 0;
    for (let place = 0; place < 16; place++) {
      const column =
        cards[place] | (cards[place + 16] << 8) | (cards[place + 32] << 16) | (cards[place + 48] << 24);
      key = Math.imul(key ^ column, 0x9e3779b1);
      key ^= key >>> 15;
    }
    return key >> 1;
  }

  /** Under a one-way rule this waits for the last gap to reach its row's end, which nothing can then prevent. */
  isWon(): boolean {
    for (let row = 0; row < 4; row++) if (this.aceRun(row) + this.kingRun(row) < this.ranks - 1) return false;
    return true;
  }

  liking(): number {
    const { cards, gaps, leftLikings, rightLikings } = this;
    let liking = 0;
    for (let i = 0; i < 4; i++) {
      liking += this.settled * larger(this.aceRun(i), this.kingRun(i));
      liking += larger(leftLikings[cards[gaps[i] - 1]], rightLikings[cards[gaps[i] + 1]]);
    }
    return liking;
  }

  legalMoves(): number {
    const { cards, gaps, leftCalls, rightCalls } = this;
    let moves = 0;
    for (let gap = 0; gap < 4; gap++) {
      const neighbour = cards[gaps[gap] - 1];
      const left = leftCalls[neighbour];
      const right = rightCalls[cards[gaps[gap] + 1]];
      const ways =
        neighbour === ANY_ACE ? this.movableTwos() : +(left > 0) | ((+(right > 0) & +(right !== left)) << 1);
      moves |= ways << (gap * 4);
    }
    return moves;
  }

  cardOfMove(move: number): number {
    const place = this.gaps[move >> 2];
    const left = this.cards[place - 1];
    if (left === ANY_ACE) return (move & 3) * 16 + 2;
    return move & 1 ? this.rightCalls[this.cards[place + 1]] : this.leftCalls[left];
  }

  /** Those of the legal `others` that lead to one position whether they come before `move` or after. */
  commuting(move: number, others: number): number {
    const to = this.gaps[move >> 2];
    const from = this.places[this.cardOfMove(move)];
    let commuting = 0;
    for (let rest = others & ~(15 << (move & 12)); rest; rest &= rest - 1) {
      const other = firstOf(rest);
      const otherFrom = this.places[this.cardOfMove(other)];
      const apart = Math.abs(otherFrom - to) > 1 && Math.abs(from - this.gaps[other >> 2]) > 1;
      if (apart && otherFrom !== from) commuting |= 1 << other;
    }
    return commuting;
  }

  /** Makes a move, given its card. The same call then takes it back. */
  toggle(move: number, card: number): void {
    const from = this.places[card];
    this.lift(from);
    this.drop(card, this.gaps[move >> 2]);
    this.gaps[move >> 2] = from;
  }

  /** A bit for each suit whose 2 may go to a first place. */
  private movableTwos(): number {
    let suits = 15;
    for (let suit = 0; this.locksTwos && suit < 4; suit++) {
      if ((this.places[suit * 16 + 2] & 15) === 1) suits ^= 1 << suit;
    }
    return suits;
  }

  private aceRun(row: number): number {
    return (firstOf(~this.links[row] & ~1) - 1) & this.countsAceRuns;
  }

  private kingRun(row: number): number {
    return Math.clz32(~(this.links[row] << (30 - this.ranks))) & this.countsKingRuns;
  }

  private lift(place: number): void {
    this.cards[place] = 0;
    this.links[place >> 4] &= ~(3 << (place & 15));
    if (this.anyTwo && (place & 15) === 1) this.cards[place - 1] = ANY_ACE;
  }

  private drop(card: number, place: number): void {
    const { cards } = this;
    cards[place] = card;
    this.places[card] = place;
    if (this.anyTwo && (place & 15) === 1 && (card & 15) === 2) cards[place - 1] = card - 1;
    const links = +(cards[place - 1] === card - 1) | (+(cards[place + 1] === card + 1) << 1);
    this.links[place >> 4] |= links << (place & 15);
  }
}

/** `Math.max` of small integers, without its branch. */
export const larger = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));
