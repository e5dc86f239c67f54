import { type Choices, choicesOfGap, lowestBit, POOL_CHOICE } from "./choices.ts";
import { FREE_MARK, MONTANA_HEAD, OFF_GRID } from "./grid.ts";

// A set of cards is two words: `low` for 0 to 31 and `high` for 32 to 63.
const lowBit = (card: number): number => ((card >> 5) ^ 1) << card;
const highBit = (card: number): number => (card >> 5) << card;

/** In one word: the cards of a rank in the two lowest of `suits`. */
const cardsOfRank = (rank: number, suits: number): number => ((suits & 1) | ((suits & 2) << 15)) << rank;

const TWOS = cardsOfRank(2, 0b11);
/** Marks an open place among the cards that it takes. No card has this bit. */
const OPEN = 1;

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
  /** For each place the cards that it takes, as two words. Both are zero until it opens. */
  private readonly takes = new Int32Array(130);
  /** The choices that are awake, or have been woken. */
  private allowed = 0;
  /** The cards that some open place takes. */
  private calledLow = 0;
  private calledHigh = 0;
  /** The called cards whose own place has been opened. */
  private movedLow = 0;
  private movedHigh = 0;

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
    const { takes, calls, movable } = this;
    takes.fill(0);
    this.calledLow = this.calledHigh = this.movedLow = this.movedHigh = this.allowed = 0;
    for (let gap = 0; gap < 4; gap++) if (((spareGaps >> gap) & 1) === 0) takes[2 * grid.gaps[gap]] = OPEN;
    calls[2 * FREE_MARK] = cardsOfRank(calledRank, grid.freeSuits) & movable;
    calls[2 * FREE_MARK + 1] = cardsOfRank(calledRank, grid.freeSuits >> 2) & movable;
    return this.spread(awake, asleep);
  }

  /**
   * The same, after a test that failed and one move, of `choice` to `place`, that left the free marks alone.
   * It keeps what that test found, which costs far less than finding it again, and can only be too generous.
   */
  mayBeWonAfter(choice: number, place: number, awake: number, asleep: number): boolean {
    const { cardAt, gaps } = this.choices.grid;
    const { takes, calls, movable } = this;
    const card = cardAt[place];
    const from = gaps[choice >> 2];
    takes[2 * place] = takes[2 * place + 1] = 0;
    this.movedLow &= ~lowBit(card);
    this.movedHigh &= ~highBit(card);
    if (this.isOpen(place + 1) && from !== place + 1)
      this.call(place + 1, calls[2 * card], calls[2 * card + 1]);
    this.call(from, (takes[2 * from - 2] << 1) & movable, (takes[2 * from - 1] << 1) & movable);
    this.allowed &= (awake | asleep) & ~choicesOfGap(choice);
    return this.spread(awake & ~this.allowed, asleep & ~this.allowed);
  }

  /** Whether the last test has made this choice. */
  allows(choice: number): boolean {
    return ((this.allowed >> choice) & 1) !== 0;
  }

  /** Whether every card lies in its own column, in a row of its own suit. */
  isFinished(): boolean {
    return this.leavesNoWrongCard(0, 0);
  }

  private isOpen(place: number): boolean {
    return this.takes[2 * place] !== 0;
  }

  /** Opens a place to some cards. They call their successors to the next place if that is open, and so on. */
  private call(place: number, low: number, high: number): void {
    const { takes, movable } = this;
    let at = 2 * place;
    do {
      this.calledLow |= low;
      this.calledHigh |= high;
      takes[at++] |= low | OPEN;
      takes[at++] |= high;
      low = (low << 1) & movable;
      high = (high << 1) & movable;
    } while (takes[at] !== 0);
  }

  private spread(awake: number, asleep: number): boolean {
    do {
      if (awake !== 0) this.allow(awake);
      this.moveCalledCards();
      if (this.choices.hasPool) while (this.stirPool()) this.moveCalledCards();
      if (this.leavesNoWrongCard(this.movedLow, this.movedHigh)) return true;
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
      woken |= rest & -rest & -((takes[2 * next + (card >> 5)] >> (card + 1)) & 1);
    }
    return woken;
  }

  /** Opens the place of each called card, which calls the successors of all that its left neighbour takes, and so on. */
  private moveCalledCards(): void {
    const { cardAt, placeOf } = this.choices.grid;
    const { calls, takes, movable } = this;
    // The hottest loop of the search, so its sets are held in locals.
    let { calledLow, calledHigh, movedLow, movedHigh } = this;
    while (((calledLow ^ movedLow) | (calledHigh ^ movedHigh)) !== 0) {
      const waitingLow = calledLow ^ movedLow;
      const inHigh = Number(waitingLow === 0);
      const waiting = waitingLow | ((calledHigh ^ movedHigh) & -inHigh);
      const bit = waiting & -waiting;
      movedLow |= bit & (inHigh - 1);
      movedHigh |= bit & -inHigh;
      const place = placeOf[((inHigh << 5) | 31) ^ Math.clz32(bit)];
      const left = cardAt[place - 1] << 1;
      let at = place << 1;
      let low = calls[left] | ((takes[at - 2] << 1) & movable);
      let high = calls[left | 1] | ((takes[at - 1] << 1) & movable);
      calledLow |= low;
      calledHigh |= high;
      takes[at] = low | OPEN;
      takes[at | 1] = high;
      for (let next; (next = takes[(at += 2)]) !== 0;) {
        calledLow |= low = (low << 1) & movable;
        calledHigh |= high = (high << 1) & movable;
        takes[at] = next | low;
        takes[at | 1] |= high;
      }
    }
    this.calledLow = this.movedLow = movedLow;
    this.calledHigh = this.movedHigh = movedHigh;
  }

  /**
   * Once a first place opens, or a 3 may follow a 2 that is free to move, any 2 reaches any place of the pool.
   * Returns whether that has just happened.
   */
  private stirPool(): boolean {
    const { grid, spareGaps } = this.choices;
    const { takes } = this;
    const twos = (this.calledLow | this.calledHigh) & TWOS;
    let isStirred = false;
    for (let first = 1; first < 64 && !isStirred; first += 16) {
      const second = first + 1;
      isStirred =
        this.isOpen(first) ||
        (spareGaps !== 0 &&
          grid.cardAt[first] === FREE_MARK &&
          this.isOpen(second) &&
          (twos | takes[2 * second] | takes[2 * second + 1]) !== OPEN);
    }
    let hasOpened = false;
    for (let first = 1; first < 64 && isStirred; first += 16) {
      if (grid.cardAt[first] !== FREE_MARK || this.isOpen(first)) continue;
      this.call(first, TWOS, TWOS);
      hasOpened = true;
    }
    return hasOpened;
  }

  /** The cards that stay must be in their own columns, each row's of one suit, and each suit's in one row. */
  private leavesNoWrongCard(movedLow: number, movedHigh: number): boolean {
    const { wrongLow, wrongHigh, freeSuits } = this.choices.grid;
    if (((wrongLow & ~movedLow) | (wrongHigh & ~movedHigh)) !== 0) return false;
    return (freeSuits === 0 && !this.choices.hasPool) || this.keepsSuitsApart(movedLow, movedHigh);
  }

  private keepsSuitsApart(movedLow: number, movedHigh: number): boolean {
    const { placeOf } = this.choices.grid;
    const cards = (this.movable & 0xffff) | 2;
    let taken = 0;
    for (let base = 0; base < 64; base += 16) {
      let rows = 0;
      for (
        let rest = cards & ~((base < 32 ? movedLow : movedHigh) >> (base & 16));
        rest !== 0;
        rest &= rest - 1
      ) {
        const place = placeOf[base + lowestBit(rest)];
        rows |= Number(place !== OFF_GRID) << (place >> 4);
      }
      if ((rows & ((rows - 1) | taken)) !== 0) return false;
      taken |= rows;
    }
    return true;
  }
}
