import { type Grid, FREE_HEAD, NO_CARD } from "./grid.ts";
import { cardChosen, gapOf, lowestBit } from "./choices.ts";

// A set of cards or of places is two words: `low` for 0 to 31 and `high` for 32 to 63.
const LOW_BITS = Int32Array.from({ length: 65 }, (_, member) => (member < 32 ? 1 << member : 0));
const HIGH_BITS = Int32Array.from({ length: 65 }, (_, member) => (member < 32 ? 0 : 1 << member));

// Scratch space, written afresh by each test. The compiler reads a module's arrays faster than an object's.
/** For each open place, the cards that it takes. */
const callsLow = new Int32Array(64);
const callsHigh = new Int32Array(64);
/** What each left neighbour calls. A gap calls nothing, and the head of a free row the 2s of the free suits. */
const successorsLow = LOW_BITS.slice(1).fill(0, NO_CARD, NO_CARD + 1);
const successorsHigh = HIGH_BITS.slice(1);

function twosOf(twoSuits: number): number {
  return ((twoSuits & 1) << 2) | ((twoSuits & 2) << 17);
}

/**
 * Finds dead positions under `left` by playing a more generous game, in which a place that has once been a gap
 * stays open, and a card is at once in every place that it has reached. Each real move is also a move there.
 * So if a wrong card keeps its place even in that game, the real one is lost.
 */
export class Reach {
  private readonly grid: Grid;
  /** The cards of one word, without the aces: masks out what would follow a king. */
  private readonly movable: number;
  private openLow = 0;
  private openHigh = 0;
  /** The cards that some open place takes. */
  private calledLow = 0;
  private calledHigh = 0;
  /** The called cards whose own place has been opened. */
  private movedLow = 0;
  private movedHigh = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.movable = ((2 << grid.ranks) - 4) * 0x10001;
  }

  /** False proves that no win starts with an `awake` choice and leaves those `asleep` until they wake. */
  mayBeWon(awake: number, asleep: number): boolean {
    this.openLow = this.openHigh = this.calledLow = this.calledHigh = this.movedLow = this.movedHigh = 0;
    successorsLow[FREE_HEAD] = twosOf(this.grid.freeSuits);
    successorsHigh[FREE_HEAD] = twosOf(this.grid.freeSuits >> 2);
    for (let gap = 0; gap < 4; gap++) this.openGap(this.grid.gaps[gap]);
    do {
      this.allow(awake);
      if (this.spreadsFarEnough()) return true;
      awake = this.woken(asleep);
      asleep ^= awake;
    } while (awake !== 0);
    return false;
  }

  /** Follows the calls until every wrong place is open, or no new card is called. */
  private spreadsFarEnough(): boolean {
    let passedLow = 0;
    let passedHigh = 0;
    do {
      this.moveCalledCards();
      if (this.everyWrongPlaceOpens()) return true;
      this.callAlongRuns(0, this.openLow, passedLow);
      this.callAlongRuns(32, this.openHigh, passedHigh);
      passedLow = this.openLow;
      passedHigh = this.openHigh;
    } while (this.calledLow !== this.movedLow || this.calledHigh !== this.movedHigh);
    return false;
  }

  private openGap(place: number): void {
    this.openLow |= LOW_BITS[place];
    this.openHigh |= HIGH_BITS[place];
    callsLow[place] = callsHigh[place] = 0;
  }

  private allow(choices: number): void {
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      const place = this.grid.gaps[gapOf(lowestBit(rest))];
      const card = cardChosen(this.grid, lowestBit(rest));
      this.calledLow |= callsLow[place] |= LOW_BITS[card];
      this.calledHigh |= callsHigh[place] |= HIGH_BITS[card];
    }
  }

  /** Opens the place of each called card, which calls the successor of its left neighbour, and so on. */
  private moveCalledCards(): void {
    const { cardAt, placeOf } = this.grid;
    const { movable } = this;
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
      calledLow |= callsLow[one] = successorsLow[cardAt[one - 1]] & movable;
      calledHigh |= callsHigh[one] = successorsHigh[cardAt[one - 1]] & movable;
      calledLow |= callsLow[other] = successorsLow[cardAt[other - 1]] & movable;
      calledHigh |= callsHigh[other] = successorsHigh[cardAt[other - 1]] & movable;
      openLow |= LOW_BITS[one] | LOW_BITS[other];
      openHigh |= HIGH_BITS[one] | HIGH_BITS[other];
    }
    this.openLow = openLow;
    this.openHigh = openHigh;
    this.calledLow = this.movedLow = movedLow;
    this.calledHigh = this.movedHigh = movedHigh;
  }

  /**
   * Where open places adjoin, whatever reaches the left one calls its successor to the right one.
   * Takes one word of places, from `first`, of which the `passed` have already passed their calls on.
   */
  private callAlongRuns(first: number, open: number, passed: number): void {
    const { movable } = this;
    const pairs = open & (open >> 1);
    const fresh = pairs & ~(passed & (passed >> 1));
    // The carry of the sum runs from each fresh pair to the end of its run.
    for (let rest = fresh | (pairs & ~(pairs + fresh)); rest !== 0; rest &= rest - 1) {
      const left = first + lowestBit(rest);
      this.calledLow |= callsLow[left + 1] |= (callsLow[left] << 1) & movable;
      this.calledHigh |= callsHigh[left + 1] |= (callsHigh[left] << 1) & movable;
    }
  }

  /** The sleeping choices whose card can call its successor from where it lies. */
  private woken(asleep: number): number {
    let woken = 0;
    for (let rest = asleep; rest !== 0; rest &= rest - 1) {
      const card = cardChosen(this.grid, lowestBit(rest));
      const next = this.grid.placeOf[card] + 1;
      if (((this.openLow & LOW_BITS[next]) | (this.openHigh & HIGH_BITS[next])) === 0) continue;
      const calls = card < 32 ? callsLow[next] : callsHigh[next];
      if (((calls >> (card + 1)) & 1) !== 0) woken |= rest & -rest;
    }
    return woken;
  }

  private everyWrongPlaceOpens(): boolean {
    const { cardAt, ranks, freeSuits, offRankLow, offRankHigh } = this.grid;
    if (((offRankLow & ~this.openLow) | (offRankHigh & ~this.openHigh)) !== 0) return false;
    const columns = (2 << ranks) - 2;
    for (let head = 0; head < 64; head += 16) {
      const suits = cardAt[head] === FREE_HEAD ? freeSuits : 1 << (cardAt[head] >> 4);
      const open = (head < 32 ? this.openLow : this.openHigh) >> (head & 16);
      for (let closed = columns & ~open; closed !== 0; closed &= closed - 1) {
        if (((suits >> (cardAt[head + lowestBit(closed)] >> 4)) & 1) === 0) return false;
      }
    }
    return true;
  }
}
