import { type Board, NO_CARD } from "./board.ts";
import { cardChosen, gapOf, lowestBit } from "./choices.ts";

// A set of cards or of places is two words: `low` for 0 to 31 and `high` for 32 to 63.
function lowBit(member: number): number {
  return (1 << member) & ((member >> 5) - 1);
}

function highBit(member: number): number {
  return (1 << member) & -(member >> 5);
}

function twosOf(twoSuits: number): number {
  return ((twoSuits & 1) << 2) | ((twoSuits & 2) << 17);
}

/**
 * Finds dead positions under `left` by playing a more generous game, in which a place that has once been a gap
 * stays open, and a card is at once in every place that it has reached. Each real move is also a move there.
 * So if a wrong card keeps its place even in that game, the real one is lost.
 */
export class Reach {
  private readonly board: Board;
  /** The cards of one word, without the aces: masks out what would follow a king. */
  private readonly movable: number;
  /** For each open place, the cards that it takes. */
  private readonly callsLow = new Int32Array(64);
  private readonly callsHigh = new Int32Array(64);
  private openLow = 0;
  private openHigh = 0;
  /** The cards that some open place takes. */
  private calledLow = 0;
  private calledHigh = 0;
  /** The called cards whose own place has been opened. */
  private movedLow = 0;
  private movedHigh = 0;

  constructor(board: Board) {
    this.board = board;
    this.movable = ((2 << board.ranks) - 4) * 0x10001;
  }

  /** False proves that no win starts with an `awake` choice and leaves those `asleep` until they wake. */
  mayBeWon(awake: number, asleep: number): boolean {
    this.openLow = this.openHigh = this.calledLow = this.calledHigh = this.movedLow = this.movedHigh = 0;
    for (let gap = 0; gap < 4; gap++) this.openGap(this.board.gaps[gap]);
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
    this.openLow |= lowBit(place);
    this.openHigh |= highBit(place);
    this.callsLow[place] = this.callsHigh[place] = 0;
  }

  private allow(choices: number): void {
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      const place = this.board.gaps[gapOf(lowestBit(rest))];
      const card = cardChosen(this.board, lowestBit(rest));
      this.calledLow |= this.callsLow[place] |= lowBit(card);
      this.calledHigh |= this.callsHigh[place] |= highBit(card);
    }
  }

  /** Opens the place of each called card, which calls the successor of its left neighbour, and so on. */
  private moveCalledCards(): void {
    const { cardAt, placeOf, freeSuits } = this.board;
    const { callsLow, callsHigh, movable } = this;
    // The hottest loop of the search, so its sets are held in locals.
    let { openLow, openHigh, calledLow, calledHigh, movedLow, movedHigh } = this;
    while (((calledLow ^ movedLow) | (calledHigh ^ movedHigh)) !== 0) {
      // All ones if no low card waits. A branch here would be mispredicted half the time.
      const useHigh = ((calledLow ^ movedLow) - 1) >> 31;
      const waiting = (calledLow ^ movedLow) | ((calledHigh ^ movedHigh) & useHigh);
      movedLow |= waiting & -waiting & ~useHigh;
      movedHigh |= waiting & -waiting & useHigh;
      const place = placeOf[lowestBit(waiting) + (32 & useHigh)];
      const left = cardAt[place - 1];
      const isFreeRow = left === NO_CARD && (place & 15) === 1;
      calledLow |= callsLow[place] = isFreeRow ? twosOf(freeSuits) : lowBit(left + 1) & movable;
      calledHigh |= callsHigh[place] = isFreeRow ? twosOf(freeSuits >> 2) : highBit(left + 1) & movable;
      openLow |= lowBit(place);
      openHigh |= highBit(place);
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
    const { callsLow, callsHigh, movable } = this;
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
      const card = cardChosen(this.board, lowestBit(rest));
      const next = this.board.placeOf[card] + 1;
      if (((this.openLow & lowBit(next)) | (this.openHigh & highBit(next))) === 0) continue;
      const calls = card < 32 ? this.callsLow[next] : this.callsHigh[next];
      if (((calls >> (card + 1)) & 1) !== 0) woken |= rest & -rest;
    }
    return woken;
  }

  private everyWrongPlaceOpens(): boolean {
    const { cardAt, ranks, freeSuits } = this.board;
    const columns = (2 << ranks) - 2;
    for (let head = 0; head < 64; head += 16) {
      const suits = cardAt[head] === NO_CARD ? freeSuits : 1 << (cardAt[head] >> 4);
      const open = (head < 32 ? this.openLow : this.openHigh) >> (head & 16);
      for (let closed = columns & ~open; closed !== 0; closed &= closed - 1) {
        const column = lowestBit(closed);
        const card = cardAt[head + column];
        if ((card & 15) !== column + 1 || ((suits >> (card >> 4)) & 1) === 0) return false;
      }
    }
    return true;
  }
}
