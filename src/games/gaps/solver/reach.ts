import { type Choices, choicesOfGap, lowestBit, POOL_CHOICE } from "./choices.ts";
import { FREE_MARK, MONTANA_HEAD, NO_CARD, OFF_GRID } from "./grid.ts";

// A set of cards or of places is two words: `low` for 0 to 31 and `high` for 32 to 63.
const lowBit = (member: number): number => ((member >> 5) ^ 1) << member;
const highBit = (member: number): number => (member >> 5) << member;

/** In one word: the cards of a rank in the two lowest of `suits`. */
const cardsOfRank = (rank: number, suits: number): number => ((suits & 1) | ((suits & 2) << 15)) << rank;

const FIRST_PLACES = 0x20002;
const TWOS = cardsOfRank(2, 0b11);

/**
 * Finds dead positions by playing a more generous game, in which a place that has once been a gap stays open,
 * and a card is at once in every place that it has reached. Each real move is also a move there.
 * So if a wrong card keeps its place even in that game, the real one is lost.
 */
export class Reach {
  private readonly choices: Choices;
  /** The cards of one word, without the aces: masks out what would follow a king. */
  private readonly movable: number;
  /** What each left neighbour calls, as two words. */
  private readonly calls = new Int32Array(128);
  /** For each open place the cards that it takes, as two words. */
  private readonly takes = new Int32Array(128);
  /** The choices that are awake, or have been woken. */
  private allowed = 0;
  private openLow = 0;
  private openHigh = 0;
  /** The cards that some open place takes. */
  private calledLow = 0;
  private calledHigh = 0;
  /** The called cards whose own place has been opened. */
  private movedLow = 0;
  private movedHigh = 0;
  /** The open places that have passed their calls on to an open place on their right. */
  private passedLow = 0;
  private passedHigh = 0;

  constructor(choices: Choices) {
    this.choices = choices;
    this.movable = ((2 << choices.grid.ranks) - 4) * 0x10001;
    for (let card = 1; card < 63; card++) {
      this.calls[2 * card] = lowBit(card + 1) & this.movable;
      this.calls[2 * card + 1] = highBit(card + 1) & this.movable;
    }
    this.calls.fill(TWOS, 2 * MONTANA_HEAD, 2 * MONTANA_HEAD + 2);
  }

  /** False proves that no win starts with an `awake` choice and leaves those `asleep` until they wake. */
  mayBeWon(awake: number, asleep: number): boolean {
    const { grid, spareGaps, calledRank } = this.choices;
    this.openLow = this.openHigh = this.calledLow = this.calledHigh = this.movedLow = this.movedHigh = 0;
    this.passedLow = this.passedHigh = this.allowed = 0;
    for (let gap = 0; gap < 4; gap++) if (((spareGaps >> gap) & 1) === 0) this.openGap(grid.gaps[gap]);
    this.calls[2 * FREE_MARK] = cardsOfRank(calledRank, grid.freeSuits) & this.movable;
    this.calls[2 * FREE_MARK + 1] = cardsOfRank(calledRank, grid.freeSuits >> 2) & this.movable;
    return this.spread(awake, asleep);
  }

  /**
   * The same, after a test that failed and one move, of `choice` to `place`, that left the free marks alone.
   * It keeps what that test found, which costs far less than finding it again, and can only be too generous.
   */
  mayBeWonAfter(choice: number, place: number, awake: number, asleep: number): boolean {
    const { cardAt, gaps } = this.choices.grid;
    const card = cardAt[place];
    this.openLow &= ~lowBit(place);
    this.openHigh &= ~highBit(place);
    this.passedLow &= this.openLow & (this.openLow >> 1);
    this.passedHigh &= this.openHigh & (this.openHigh >> 1);
    this.movedLow &= ~lowBit(card);
    this.movedHigh &= ~highBit(card);
    if (this.isOpen(place + 1) && gaps[choice >> 2] !== place + 1)
      this.call(place + 1, this.calls[2 * card], this.calls[2 * card + 1]);
    if (!this.isOpen(gaps[choice >> 2])) this.openGap(gaps[choice >> 2]);
    this.allowed &= (awake | asleep) & ~choicesOfGap(choice);
    return this.spread(awake & ~this.allowed, asleep & ~this.allowed);
  }

  /** Whether every card lies in its own column, in a row of its own suit. */
  isFinished(): boolean {
    return this.opensEveryWrongPlace(0, 0);
  }

  private openGap(place: number): void {
    this.openLow |= lowBit(place);
    this.openHigh |= highBit(place);
    this.takes[2 * place] = this.takes[2 * place + 1] = 0;
  }

  private call(place: number, low: number, high: number): void {
    this.calledLow |= low;
    this.calledHigh |= high;
    this.takes[2 * place] |= low;
    this.takes[2 * place + 1] |= high;
    this.passedLow &= ~lowBit(place);
    this.passedHigh &= ~highBit(place);
  }

  private isOpen(place: number): boolean {
    return ((this.openLow & lowBit(place)) | (this.openHigh & highBit(place))) !== 0;
  }

  private spread(awake: number, asleep: number): boolean {
    do {
      if (awake !== 0) this.allow(awake);
      if (this.followCalls()) return true;
      awake = this.woken(asleep);
      asleep ^= awake;
    } while (awake !== 0);
    return false;
  }

  private allow(set: number): void {
    const { choices } = this;
    this.allowed |= set;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const choice = lowestBit(rest);
      const card = choices.cardOf(choice);
      this.call(choice < POOL_CHOICE ? choices.placeOf(choice) : OFF_GRID, lowBit(card), highBit(card));
    }
  }

  /** The sleepers whose card can call its successor from where it lies. */
  private woken(asleep: number): number {
    const { choices, takes } = this;
    let woken = 0;
    for (let rest = asleep; rest !== 0; rest &= rest - 1) {
      const card = choices.cardOf(lowestBit(rest));
      const next = choices.grid.placeOf[card] + 1;
      if (this.isOpen(next) && ((takes[2 * next + (card >> 5)] >> (card + 1)) & 1) !== 0)
        woken |= rest & -rest;
    }
    return woken;
  }

  /** Goes on until every wrong place is open, or no new card is called. */
  private followCalls(): boolean {
    do {
      this.moveCalledCards();
      if (this.choices.hasPool) this.stirPool();
      if (this.opensEveryWrongPlace(this.openLow, this.openHigh)) return true;
      this.passedLow = this.callAlongRuns(0, this.openLow, this.passedLow);
      this.passedHigh = this.callAlongRuns(32, this.openHigh, this.passedHigh);
    } while (this.calledLow !== this.movedLow || this.calledHigh !== this.movedHigh);
    return false;
  }

  /** Opens the place of each called card, which calls the successor of its left neighbour, and so on. */
  private moveCalledCards(): void {
    const { cardAt, placeOf } = this.choices.grid;
    const { calls, takes } = this;
    // The hottest loop of the search, so its sets are held in locals.
    let { openLow, openHigh, calledLow, calledHigh, movedLow, movedHigh } = this;
    while (((calledLow ^ movedLow) | (calledHigh ^ movedHigh)) !== 0) {
      // One card from each word, so that the processor overlaps the two. An empty word gives a card of rank 0,
      // which lies off the grid and calls nothing: a branch here would be mispredicted half the time.
      const waitingLow = calledLow ^ movedLow;
      const waitingHigh = calledHigh ^ movedHigh;
      const low = 31 - Math.clz32(waitingLow | 1);
      const high = 31 - Math.clz32(waitingHigh | 1);
      movedLow |= waitingLow & (1 << low);
      movedHigh |= waitingHigh & (1 << high);
      const one = placeOf[low];
      const other = placeOf[32 + high];
      const leftOfOne = cardAt[one - 1] << 1;
      const leftOfOther = cardAt[other - 1] << 1;
      calledLow |= (takes[one << 1] = calls[leftOfOne]) | (takes[other << 1] = calls[leftOfOther]);
      calledHigh |=
        (takes[(one << 1) | 1] = calls[leftOfOne | 1]) | (takes[(other << 1) | 1] = calls[leftOfOther | 1]);
      openLow |= lowBit(one) | lowBit(other);
      openHigh |= highBit(one) | highBit(other);
    }
    this.openLow = openLow;
    this.openHigh = openHigh;
    this.calledLow = this.movedLow = movedLow;
    this.calledHigh = this.movedHigh = movedHigh;
  }

  /**
   * Where open places adjoin, whatever reaches the left one calls its successor to the right one.
   * Takes one word of places, from `first`, and returns those that have now passed their calls on.
   */
  private callAlongRuns(first: number, open: number, passed: number): number {
    const pairs = open & (open >> 1);
    const fresh = pairs & ~passed;
    if (fresh === 0) return pairs;
    const { takes, movable } = this;
    let { calledLow, calledHigh } = this;
    // The carry of the sum runs from each fresh pair to the end of its run.
    for (let rest = fresh | (pairs & ~(pairs + fresh)); rest !== 0; rest &= rest - 1) {
      const left = (first + lowestBit(rest)) << 1;
      calledLow |= takes[left + 2] |= (takes[left] << 1) & movable;
      calledHigh |= takes[left + 3] |= (takes[left + 1] << 1) & movable;
    }
    this.calledLow = calledLow;
    this.calledHigh = calledHigh;
    return pairs;
  }

  /** Once a first place opens, or a 3 may follow a 2 that is free to move, any 2 reaches any place of the pool. */
  private stirPool(): void {
    const { grid, spareGaps } = this.choices;
    const { takes } = this;
    const twos = (this.calledLow | this.calledHigh) & TWOS;
    let isStirred = ((this.openLow | this.openHigh) & FIRST_PLACES) !== 0;
    for (let first = 1; first < 64 && !isStirred && spareGaps !== 0; first += 16) {
      const second = first + 1;
      isStirred =
        grid.cardAt[first] === FREE_MARK &&
        this.isOpen(second) &&
        (twos | takes[2 * second] | takes[2 * second + 1]) !== 0;
    }
    for (let first = 1; first < 64 && isStirred; first += 16) {
      if (grid.cardAt[first] !== FREE_MARK || this.isOpen(first)) continue;
      this.openGap(first);
      this.call(first, TWOS, TWOS);
    }
  }

  /** The cards that stay must be in their own columns, each row's of one suit, and each suit's in one row. */
  private opensEveryWrongPlace(openLow: number, openHigh: number): boolean {
    const { cardAt, ranks, offRankLow, offRankHigh } = this.choices.grid;
    if (((offRankLow & ~openLow) | (offRankHigh & ~openHigh)) !== 0) return false;
    let taken = 0;
    for (let head = 0; head < 64; head += 16) {
      const open = (head < 32 ? openLow : openHigh) >> (head & 16);
      let suits = 0;
      for (let closed = ((2 << ranks) - 1) & ~open; closed !== 0; closed &= closed - 1) {
        const card = cardAt[head + lowestBit(closed)];
        if (card !== NO_CARD && (card & 15) <= ranks) suits |= 1 << (card >> 4);
      }
      if ((suits & ((suits - 1) | taken)) !== 0) return false;
      taken |= suits;
    }
    return true;
  }
}
