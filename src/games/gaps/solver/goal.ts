import type { Aim, Runs } from "./aim.ts";
import { type Choices, lowestBit } from "./choices.ts";
import { FREE_MARK, MONTANA_HEAD, NO_CARD } from "./grid.ts";
import { cardsOfRank, highBit, lowBit, type Reach } from "./reach.ts";

/** What a search looks for. */
export interface Goal {
  /** Asked where no choice is awake. */
  isMet(): boolean;
  /** Whether stopping before this choice could be better than anything that follows it. */
  mayHarm(choice: number): boolean;
  /** False if the generous game, played to its end with these choices still `asleep`, rules it out. */
  isWithin(reach: Reach, asleep: number): boolean;
}

export class WinGoal implements Goal {
  private readonly choices: Choices;

  constructor(choices: Choices) {
    this.choices = choices;
  }

  isMet(): boolean {
    return this.choices.legal === 0 && this.choices.grid.isFinished();
  }

  mayHarm(): boolean {
    return false;
  }

  /** Every card in a wrong place must be called. */
  isWithin({ calledLow, calledHigh }: Reach): boolean {
    const { wrongLow, wrongHigh } = this.choices.grid;
    return ((wrongLow & ~calledLow) | (wrongHigh & ~calledHigh)) === 0;
  }
}

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The cards of each of the two suits in a word, four bits each. */
const countSuits = (cards: number): number => countBits(cards & 0xffff) | (countBits(cards >>> 16) << 4);

/** Runs that are worth more than `toBeat`, which may be raised during a search. */
export class RunsGoal implements Goal {
  toBeat: number;
  private readonly choices: Choices;
  private readonly aim: Aim;
  /** What a branch must be able to beat. It stays fixed, since a line is retraced by repeating the same tests. */
  private readonly floor: number;

  constructor(choices: Choices, aim: Aim, toBeat: number) {
    this.choices = choices;
    this.aim = aim;
    this.toBeat = this.floor = toBeat;
  }

  isMet(): boolean {
    return this.worth() > this.toBeat;
  }

  /** A card that follows a free mark can leave a run, and one that goes to its own column can make a run too long. */
  mayHarm(choice: number): boolean {
    const { choices } = this;
    const rank = choices.cardOfChoice(choice) & 15;
    if (rank <= choices.markedRank()) return true;
    return this.aim.mayOvershoot && rank === (choices.placeOf(choice) & 15) + 1;
  }

  isWithin(reach: Reach, asleep: number): boolean {
    return this.maySleepersEnd(reach, asleep) && this.bound(reach) > this.floor;
  }

  worth(): number {
    const { grid, hasPool } = this.choices;
    let runs: Runs = 0;
    let loneTwos = hasPool ? countBits(grid.freeSuits) : 0;
    for (let head = 0; head < 64; head += 16) {
      const run = this.runAt(head);
      if (run > 0 && grid.cardAt[head + 1] === FREE_MARK) loneTwos--;
      runs |= run << (head >> 2);
    }
    // Each 2 of the pool that no 3 follows is a run of one card, in a row that has no other.
    for (let shift = 0; loneTwos > 0; shift += 4) {
      if (((runs >> shift) & 15) !== 0) continue;
      runs |= 1 << shift;
      loneTwos--;
    }
    return this.aim.worthOf(runs);
  }

  /** A free mark takes the suit that makes a run of the cards after it. */
  private runAt(head: number): number {
    const { grid, calledRank } = this.choices;
    const { cardAt, freeSuits, ranks } = grid;
    let place = cardAt[head + 1] === FREE_MARK ? head + 2 : head + 1;
    const left = cardAt[place - 1];
    let card = cardAt[place];
    if (left === FREE_MARK) {
      if ((card & 15) !== calledRank || ((freeSuits >> (card >> 4)) & 1) === 0) return 0;
    } else if (left === MONTANA_HEAD ? (card & 15) !== 2 : card !== left + 1) return 0;
    for (; cardAt[place] === card; place++) card++;
    const run = place - head - 1;
    // A row is complete wherever its gap lies.
    if (cardAt[place] === NO_CARD) while (cardAt[++place] === card) card++;
    return (card & 15) > ranks ? ranks - 1 : run;
  }

  /**
   * A branch where a harmless move stays legal and asleep for ever is no better than the branch that made it.
   * A sleeper ends by waking, or when the card that calls it moves away.
   */
  private maySleepersEnd({ calledLow, calledHigh }: Reach, asleep: number): boolean {
    for (let rest = asleep; rest !== 0; rest &= rest - 1) {
      const choice = lowestBit(rest);
      const caller = this.choices.cardOfChoice(choice) - 1;
      const mayLoseCaller = ((lowBit(caller) & calledLow) | (highBit(caller) & calledHigh)) !== 0;
      if (!mayLoseCaller && !this.mayHarm(choice)) return false;
    }
    return true;
  }

  /**
   * The most that the runs can be worth, if each place keeps its card or gets one that it takes in the generous game.
   * A row ends with one suit, and a suit in one row: the bound is the lower of those by rows and by suits.
   */
  private bound({ takes, calledLow, calledHigh }: Reach): number {
    const { cardAt, freeSuits } = this.choices.grid;
    let byRows: Runs = 0;
    let settledLow = 0;
    let settledHigh = 0;
    for (let head = 0; head < 64; head += 16) {
      const ace = cardAt[head];
      const suits = ace === MONTANA_HEAD ? 0b1111 : ace === FREE_MARK ? freeSuits : 1 << (ace >> 4);
      let low = cardsOfRank(2, suits);
      let high = cardsOfRank(2, suits >> 2);
      for (let place = head + 1; ; place++, low <<= 1, high <<= 1, byRows += 1 << (head >> 2)) {
        const card = cardAt[place];
        const isPool = card === FREE_MARK;
        low &= takes[2 * place] | (isPool ? calledLow | cardsOfRank(2, freeSuits) : lowBit(card));
        high &= takes[2 * place + 1] | (isPool ? calledHigh | cardsOfRank(2, freeSuits >> 2) : highBit(card));
        if ((low | high) === 0) break;
        settledLow |= low;
        settledHigh |= high;
      }
    }
    const bySuits: Runs = countSuits(settledLow) | (countSuits(settledHigh) << 8);
    return Math.min(this.aim.ceilingOf(byRows), this.aim.ceilingOf(bySuits));
  }
}
