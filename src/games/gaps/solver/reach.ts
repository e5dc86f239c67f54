import { type Choices, choicesOfGap, lowestBit, POOL_CHOICE } from "./choices.ts";
import type { Goal } from "./goal.ts";
import { FREE_MARK, MONTANA_HEAD, NO_CARD, OFF_GRID } from "./grid.ts";

// A set of cards is two words: `low` for 0 to 31 and `high` for 32 to 63.
export const lowBit = (card: number): number => ((card >> 5) ^ 1) << card;
export const highBit = (card: number): number => (card >> 5) << card;

/** In one word: the cards of a rank in the two lowest of `suits`. */
export const cardsOfRank = (rank: number, suits: number): number =>
  ((suits & 1) | ((suits & 2) << 15)) << rank;

const TWOS = cardsOfRank(2, 0b11);
/** Marks an open place among the cards that it takes. No card has this bit. */
const OPEN = 1;

/**
 * Finds dead positions by playing a more generous game, in which a place that has once been a gap stays open,
 * and a card is at once in every place that it has reached. Each real move is also a move there.
 * So what is out of reach even in that game is out of reach in the real one.
 *
 * A sleeping choice is barred there too, until it wakes: until its card, from where it lies, can call its successor.
 * Each test returns false if the goal is out of reach with these sleepers.
 */
export class Reach {
  private readonly choices: Choices;
  private readonly goal: Goal;
  /** The cards of one word, without the aces: masks out what would follow a king. */
  private readonly movable: number;
  /** What each left neighbour calls, as two words. */
  private readonly calls = new Int32Array(128);
  /** For each place the cards that it takes, as two words. Both are zero until it opens. */
  readonly takes = new Int32Array(128);
  /** The choices that are awake, or have been woken. */
  private allowed = 0;
  /** The cards that some open place takes. */
  calledLow = 0;
  calledHigh = 0;
  /** The called cards whose own place has been opened. */
  private movedLow = 0;
  private movedHigh = 0;

  constructor(choices: Choices, goal: Goal) {
    this.choices = choices;
    this.goal = goal;
    this.movable = ((2 << choices.grid.ranks) - 4) * 0x10001;
    for (let card = 1; card < 63; card++) {
      this.calls[2 * card] = lowBit(card + 1) & this.movable;
      this.calls[2 * card + 1] = highBit(card + 1) & this.movable;
    }
    this.calls.fill(TWOS, 2 * MONTANA_HEAD, 2 * MONTANA_HEAD + 2);
  }

  mayMeetGoal(asleep: number): boolean {
    const { wrongLow, wrongHigh } = this.choices.grid;
    this.reset();
    return this.spread(asleep, wrongLow, wrongHigh);
  }

  /**
   * Whether this choice could be put to sleep as well. Quicker than `mayMeetGoal`, since it passes as soon as the place on
   * the card's right opens, or else the card is called. The few dead positions that pass fail a full test soon after.
   */
  mayWake(choice: number): boolean {
    const { choices } = this;
    const { grid, legal, asleep } = choices;
    const card = choices.cardOfChoice(choice);
    const from = grid.placeOf[card];
    const mayLead = (card & 15) < grid.ranks && (from & 15) < grid.ranks;
    const right = mayLead ? grid.cardAt[from + 1] : NO_CARD;
    // One move may be enough: that of the card on the right, or of the successor into a gap there.
    if (mayLead && (choices.choicesOfCard(right || card + 1) & legal & ~asleep) !== 0) return true;
    const waker = right || card;
    this.reset();
    return this.spread(asleep | (1 << choice), lowBit(waker), highBit(waker));
  }

  /**
   * `mayMeetGoal` after a test that failed and one move, of `choice` to `place`, that left the free marks alone.
   * It keeps what that test found, which costs far less than finding it again, and can only be too generous.
   */
  mayMeetGoalAfter(choice: number, place: number, asleep: number): boolean {
    const { cardAt, gaps, wrongLow, wrongHigh } = this.choices.grid;
    const { takes, calls, movable } = this;
    const card = cardAt[place];
    const from = gaps[choice >> 2];
    takes[2 * place] = takes[2 * place + 1] = 0;
    this.movedLow &= ~lowBit(card);
    this.movedHigh &= ~highBit(card);
    if (this.isOpen(place + 1) && from !== place + 1)
      this.call(place + 1, calls[2 * card], calls[2 * card + 1]);
    this.call(from, (takes[2 * from - 2] << 1) & movable, (takes[2 * from - 1] << 1) & movable);
    this.allowed &= this.choices.legal & ~choicesOfGap(choice);
    return this.spread(asleep & ~this.allowed, wrongLow, wrongHigh);
  }

  /** Whether the last test has made this choice. */
  allows(choice: number): boolean {
    return ((this.allowed >> choice) & 1) !== 0;
  }

  private reset(): void {
    const { grid, spareGaps, calledRank } = this.choices;
    const { takes, calls, movable } = this;
    takes.fill(0);
    this.calledLow = this.calledHigh = this.movedLow = this.movedHigh = this.allowed = 0;
    for (let gap = 0; gap < 4; gap++) if (((spareGaps >> gap) & 1) === 0) takes[2 * grid.gaps[gap]] = OPEN;
    calls[2 * FREE_MARK] = cardsOfRank(calledRank, grid.freeSuits) & movable;
    calls[2 * FREE_MARK + 1] = cardsOfRank(calledRank, grid.freeSuits >> 2) & movable;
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

  /** Plays on, and returns whether the needed cards are called, or else the goal is within reach. */
  private spread(asleep: number, neededLow: number, neededHigh: number): boolean {
    const { legal, hasPool } = this.choices;
    let awake = legal & ~asleep & ~this.allowed;
    do {
      if (awake !== 0) this.allow(awake);
      do {
        const isWaiting = this.calledLow !== this.movedLow || this.calledHigh !== this.movedHigh;
        if (isWaiting && this.moveCalledCards(neededLow, neededHigh)) return true;
      } while (hasPool && this.stirPool());
      awake = this.woken(asleep);
      asleep ^= awake;
    } while (awake !== 0);
    return this.goal.isWithin(this, asleep);
  }

  private allow(set: number): void {
    const { choices } = this;
    this.allowed |= set;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const choice = lowestBit(rest);
      const card = choices.cardOfChoice(choice);
      this.call(choice < POOL_CHOICE ? choices.placeOf(choice) : OFF_GRID, lowBit(card), highBit(card));
    }
  }

  /** The sleepers whose card can call its successor from where it lies. */
  private woken(asleep: number): number {
    const { choices, takes } = this;
    let woken = 0;
    for (let rest = asleep; rest !== 0; rest &= rest - 1) {
      const card = choices.cardOfChoice(lowestBit(rest));
      const next = choices.grid.placeOf[card] + 1;
      woken |= rest & -rest & -((takes[2 * next + (card >> 5)] >> (card + 1)) & 1);
    }
    return woken;
  }

  /**
   * Opens the place of each called card, to the successors of its left neighbour and of all that may come there.
   * Returns true as soon as the needed cards are called.
   *
   * Half of a search is spent here. So the sets are held in locals, `call` is written out, and a card is picked by
   * sums: the processor could not foresee a branch.
   */
  private moveCalledCards(neededLow: number, neededHigh: number): boolean {
    const { cardAt, placeOf } = this.choices.grid;
    const { calls, takes, movable } = this;
    let { calledLow, calledHigh, movedLow, movedHigh } = this;
    while (((calledLow ^ movedLow) | (calledHigh ^ movedHigh)) !== 0) {
      if (((neededLow & ~calledLow) | (neededHigh & ~calledHigh)) === 0) return true;
      const isHigh = Number(calledLow === movedLow);
      const waiting = (calledLow ^ movedLow) | ((calledHigh ^ movedHigh) & -isHigh);
      const bit = waiting & -waiting;
      movedLow |= bit & (isHigh - 1);
      movedHigh |= bit & -isHigh;
      const place = placeOf[((isHigh << 5) | 31) ^ Math.clz32(bit)];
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
    return false;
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
}
