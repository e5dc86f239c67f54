import { type Grid, FREE_HEAD, moveOf, NO_CARD, type Win } from "./grid.ts";
import { cardChosen, firstChoice, gapOf, legalChoices, lowestBit } from "./choices.ts";
import type { Meter, Sliced } from "./meter.ts";
import { PositionSet } from "./position-set.ts";
import { Reach } from "./reach.ts";

/** Passing the test for a dead position costs several moves, so a straight line takes it only this often. */
const MOVES_BETWEEN_TESTS = 5;

/** A loss that took fewer nodes than this is cheaper to prove again than to store. */
const NODES_WORTH_STORING = 3;

const STEPS_PER_SLICE = 2048;

/** A position on the line being searched, and the move that is being tried from it. */
class Fork {
  legal = 0;
  awake = 0;
  /** Moves since the last test for a dead position. */
  untested = 0;
  nodesBefore = 0;
  choice = 0;
  card = NO_CARD;
  place = 0;
  takesRow = false;
}

/**
 * The exhaustive search under `left`, and so under its mirror image. No position can recur there.
 *
 * A choice that has been refuted is asleep: it stays refuted after any move that commutes with it, so it is not
 * tried again. Since it truly loses, a position whose other choices all fail is lost outright, whatever was
 * asleep, and the table of lost positions needs no record of that.
 *
 * A free row takes its suit from the first 2 that moves into it, so one search covers every order of the aces.
 */
export class DepthFirst {
  private readonly grid: Grid;
  private readonly meter: Meter;
  private readonly lost: PositionSet;
  private readonly reach: Reach;
  /** The first `depth` are the line. The rest wait to be used again. */
  private readonly forks: Fork[] = [];
  private depth = 0;
  private isWon = false;

  constructor(grid: Grid, meter: Meter) {
    this.grid = grid;
    this.meter = meter;
    this.lost = new PositionSet(meter);
    this.reach = new Reach(grid);
  }

  *search(): Sliced<Win | null> {
    this.enter(0, MOVES_BETWEEN_TESTS);
    while (this.searchSlice()) yield;
    if (!this.isWon) return null;
    const moves = this.forks.slice(0, this.depth).map(({ card, place }) => moveOf(card, place));
    return { suits: this.grid.suits(), moves };
  }

  /** Returns whether there is more to search. */
  private searchSlice(): boolean {
    for (let step = 0; step < STEPS_PER_SLICE; step++) {
      if (this.isWon || this.depth === 0) return false;
      const fork = this.forks[this.depth - 1];
      if (fork.card !== NO_CARD) this.takeBack(fork);
      if (this.hasHope(fork)) this.tryNextChoice(fork);
      else this.leave(fork);
    }
    return true;
  }

  /** Adds the position on the grid to the line, unless it is decided at sight. */
  private enter(asleep: number, untested: number): void {
    const { grid, meter } = this;
    meter.visit();
    const legal = legalChoices(grid);
    if (legal === 0) this.isWon = grid.isWon();
    const awake = legal & ~asleep;
    if (awake === 0 || this.lost.has(grid)) return;
    if (this.depth === this.forks.length) this.forks.push(new Fork());
    const fork = this.forks[this.depth++];
    fork.legal = legal;
    fork.awake = awake;
    fork.untested = untested;
    fork.nodesBefore = meter.nodes;
    fork.card = NO_CARD;
  }

  private leave(fork: Fork): void {
    if (this.meter.nodes - fork.nodesBefore >= NODES_WORTH_STORING) this.lost.add(this.grid);
    this.depth--;
  }

  private hasHope(fork: Fork): boolean {
    if (fork.awake === 0) return false;
    if (fork.untested < MOVES_BETWEEN_TESTS) return true;
    fork.untested = 0;
    return this.reach.mayBeWon(fork.awake, fork.legal ^ fork.awake);
  }

  private tryNextChoice(fork: Fork): void {
    const { grid } = this;
    fork.choice = firstChoice(grid, fork.awake);
    const gap = gapOf(fork.choice);
    const card = (fork.card = cardChosen(grid, fork.choice));
    const place = (fork.place = grid.gaps[gap]);
    const stillAsleep = this.sleepersAfter(gap, card, fork.legal ^ fork.awake);
    fork.takesRow = grid.cardAt[place - 1] === FREE_HEAD;
    if (fork.takesRow) grid.placeAce(card >> 4, place - 1);
    grid.fill(gap, card);
    this.enter(stillAsleep, fork.untested + 1);
  }

  /** The move that was tried has lost, and falls asleep. */
  private takeBack(fork: Fork): void {
    const { choice, card, place } = fork;
    this.grid.fill(gapOf(choice), card);
    if (fork.takesRow) this.grid.liftAce(card >> 4, place - 1);
    fork.awake ^= 1 << choice;
    // Most branches die of the new sleeper, and cheaply.
    fork.untested = MOVES_BETWEEN_TESTS;
  }

  /**
   * A move fails to commute with a sleeper if it uses the same gap, or follows the sleeper's card.
   * Otherwise it can only make the sleeper illegal, and the next position then drops it.
   */
  private sleepersAfter(gap: number, card: number, asleep: number): number {
    asleep &= ~(0b1111 << (4 * gap));
    for (let rest = asleep; rest !== 0; rest &= rest - 1) {
      if (cardChosen(this.grid, lowestBit(rest)) === card - 1) asleep ^= rest & -rest;
    }
    return asleep;
  }
}
