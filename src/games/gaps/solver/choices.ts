import { FREE_MARK, type Grid, moveOf, NO_CARD, OFF_GRID } from "./grid.ts";
import { heuristicOfMove, TWO_USED } from "./heuristic.ts";

// A gap and a suit name a move: the choice 4 × gap + suit. A set of choices is one bit for each.
// A gap has one choice at most, but beside a free mark, where it has one for each free suit.

/** This choice, plus a suit, brings that suit's 2 into the pool. */
export const POOL_CHOICE = 16;
const GAP_CHOICES = 2 ** POOL_CHOICE - 1;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const choicesOfGap = (choice: number): number => 0b1111 << (choice & ~3);

/**
 * The game that the search plays under every rule but `both`. It puts off every decision that it can, and a free
 * mark stands where one is still open.
 *
 * Under `left` and `addiction` a free row takes its suit from the first 2 that moves into it.
 *
 * Under `montana` the 2s of the first places form a pool, and those places hold free marks. While one of them is
 * a gap, a spare one, the 2s can be brought into any order, so each second place takes the 3 of any of them. With no
 * spare gap they stand in the order that the 3s turn out to need: a 3 pins its 2, until the next first place opens.
 */
export class Choices {
  readonly grid: Grid;
  readonly hasPool: boolean;
  /** The rank that a free mark calls. */
  readonly calledRank: number;
  legal = 0;
  /** The legal choices that this branch puts off, since another branch tries making them now. */
  asleep = 0;
  /** One bit for each gap that lies in a first place of the pool. */
  spareGaps = 0;
  pooledSuits = 0;
  /** How much likelier a win has become on the way here, by the weights of `heuristic.ts`. */
  heuristic = 0;
  /** Takes down the moves that are made, if it is set. A 2 joins the pool by a move to `OFF_GRID`. */
  log: number[] | null = null;
  /** Four bits for each gap, and for the pool: the rank of its cards. */
  private ranksByGap = 0;
  /** For each left neighbour: the suits that it calls, and 16 bits higher their rank. */
  private readonly calls = new Int32Array(64);

  constructor(grid: Grid, hasPool: boolean) {
    this.grid = grid;
    this.hasPool = hasPool;
    this.calledRank = hasPool ? 3 : 2;
    for (let card = 0; card < 64; card++) {
      const rank = card & 15;
      if (rank > 0 && rank < grid.ranks) this.calls[card] = ((rank + 1) << 16) | (1 << (card >> 4));
    }
    if (hasPool) this.openPool();
    this.look();
  }

  private openPool(): void {
    const { grid } = this;
    grid.freeSuits = 0;
    for (let first = 1; first < 64; first += 16) {
      if ((grid.cardAt[first] & 15) === 2) this.pooledSuits |= 1 << (grid.cardAt[first] >> 4);
    }
    for (let gap = 0; gap < 4; gap++) if ((grid.gaps[gap] & 15) === 1) this.spare(gap);
  }

  /** Finds the legal choices, and drops the sleepers that are no longer among them. */
  private look(): void {
    const { calls, calledRank } = this;
    const { cardAt, gaps, ranks, freeSuits } = this.grid;
    calls[FREE_MARK] = calledRank <= ranks ? (calledRank << 16) | freeSuits : 0;
    const called =
      calls[cardAt[gaps[0] - 1]] |
      (calls[cardAt[gaps[1] - 1]] << 4) |
      (calls[cardAt[gaps[2] - 1]] << 8) |
      (calls[cardAt[gaps[3] - 1]] << 12);
    const twos = this.spareGaps === 0 ? 0 : 0b1111 ^ this.pooledSuits;
    this.ranksByGap = (2 << POOL_CHOICE) | (called >>> 16);
    this.legal = (twos << POOL_CHOICE) | (called & GAP_CHOICES);
    this.asleep &= this.legal;
  }

  cardOfChoice(choice: number): number {
    return ((choice & 3) << 4) | ((this.ranksByGap >> (choice & ~3)) & 15);
  }

  /** Where the card goes. A 2 that joins the pool is said to go to the first row's first place. */
  placeOf(choice: number): number {
    return choice >= POOL_CHOICE ? 1 : this.grid.gaps[choice >> 2];
  }

  /** Whether the card only changes rows in its own column while the 2s are free to move. No other move can recur. */
  isSideways(choice: number): boolean {
    if (this.spareGaps === 0) return false;
    const card = this.cardOfChoice(choice);
    const column = this.placeOf(choice) & 15;
    return (card & 15) === column + 1 && (this.grid.placeOf[card] & 15) === column;
  }

  /** Returns whether the move is a plain one, which cannot have changed a free mark or the pool. */
  make(choice: number): boolean {
    const { grid } = this;
    const card = this.cardOfChoice(choice);
    const from = grid.placeOf[card];
    const to = this.placeOf(choice);
    this.heuristic += heuristicOfMove(card, from, to, grid.placeOf[card + 1]);
    this.log?.push(moveOf(card, choice >= POOL_CHOICE ? OFF_GRID : to));
    // This card was called by its predecessor where it lies, so that one's move was put off to some purpose: wake it.
    this.asleep &= ~this.choicesOfCard(card - 1);
    const markedRank = this.markedRank();
    const isPlain = (card & 15) > markedRank && (from & 15) >= markedRank;
    if (choice >= POOL_CHOICE) this.pool(card);
    else {
      this.asleep &= ~choicesOfGap(choice);
      grid.fill(choice >> 2, card);
      if (!isPlain) this.settleMarks(choice, card, from, to);
    }
    this.look();
    return isPlain;
  }

  /** The highest rank whose moves can change a free mark or the pool. 0 if there is neither. */
  markedRank(): number {
    return this.hasPool || this.grid.freeSuits !== 0 ? this.calledRank : 0;
  }

  private settleMarks(choice: number, card: number, from: number, to: number): void {
    if (this.grid.cardAt[to - 1] === FREE_MARK) this.followMark(card, to);
    if (this.hasPool && (from & 15) === 1) this.spare(choice >> 2);
  }

  /** The choices that move this card, if they are legal. */
  choicesOfCard(card: number): number {
    let others = this.ranksByGap ^ Math.imul(card & 15, 0x11111);
    others |= others >> 2;
    return (~(others | (others >> 1)) & 0x11111) << (card >> 4);
  }

  /** The sleepers with the gaps renumbered in reading order, so that two ways to one position can be compared. */
  sleepersInOrder(): number {
    const { gaps } = this.grid;
    let sleepers = this.asleep & ~GAP_CHOICES;
    for (let rest = this.asleep & GAP_CHOICES; rest !== 0; rest &= rest - 1) {
      const choice = lowestBit(rest);
      let before = 0;
      for (let gap = 0; gap < 4; gap++)
        before += Number(gaps[gap] < gaps[choice >> 2]) & ~(this.spareGaps >> gap);
      sleepers |= 1 << (4 * before + (choice & 3));
    }
    return sleepers;
  }

  /** All that the grid does not hold, as one word. */
  save(): number {
    return (this.asleep << 8) | (this.spareGaps << 4) | this.pooledSuits;
  }

  load(word: number): void {
    this.asleep = word >> 8;
    this.spareGaps = (word >> 4) & 15;
    this.pooledSuits = word & 15;
    this.look();
  }

  private followMark(card: number, place: number): void {
    const { grid, spareGaps } = this;
    if (spareGaps === 0) {
      grid.put(card - 1, place - 1);
      grid.freeSuits ^= 1 << (card >> 4);
      if (!this.hasPool) this.heuristic += TWO_USED;
    } else if ((spareGaps & (spareGaps - 1)) === 0) {
      // Had a sleeping 2 taken the last spare gap first, this 3 would have pinned its own 2.
      this.asleep &= GAP_CHOICES;
    }
  }

  private pool(two: number): void {
    const { grid } = this;
    this.heuristic += TWO_USED;
    grid.gaps[lowestBit(this.spareGaps)] = grid.placeOf[two];
    grid.remove(two);
    this.spareGaps &= this.spareGaps - 1;
    grid.freeSuits = this.pooledSuits |= 1 << (two >> 4);
  }

  /** A gap has reached a first place, which frees every pinned 2. */
  private spare(gap: number): void {
    const { grid } = this;
    this.spareGaps |= 1 << gap;
    // A gap in the second place now calls 3s, not the successor of the card that left. Those are new moves, so awake.
    const beside = grid.gaps.indexOf(grid.gaps[gap] + 1);
    if (beside >= 0) this.asleep &= ~choicesOfGap(4 * beside);
    grid.freeSuits = this.pooledSuits;
    for (let first = 1; first < 64; first += 16) {
      if ((grid.cardAt[first] & 15) === 2) grid.remove(grid.cardAt[first]);
      if (grid.cardAt[first] === NO_CARD) grid.cardAt[first] = FREE_MARK;
    }
  }
}
