import { type Board, FREE_HEAD, moveOf, type Win } from "./board.ts";
import { cardChosen, firstChoice, gapOf, legalChoices, lowestBit } from "./choices.ts";
import type { Meter } from "./meter.ts";
import { PositionSet } from "./position-set.ts";
import { Reach } from "./reach.ts";

/** Passing the test for a dead position costs several moves, so a straight line takes it only this often. */
const MOVES_BETWEEN_TESTS = 5;

/** A loss that took fewer nodes than this is cheaper to prove again than to store. */
const NODES_WORTH_STORING = 3;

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
  private readonly board: Board;
  private readonly meter: Meter;
  private readonly lost: PositionSet;
  private readonly reach: Reach;
  /** The winning moves, last first. */
  private readonly moves: number[] = [];

  constructor(board: Board, meter: Meter) {
    this.board = board;
    this.meter = meter;
    this.lost = new PositionSet(meter);
    this.reach = new Reach(board);
  }

  search(): Win | null {
    if (!this.wins(0, MOVES_BETWEEN_TESTS)) return null;
    return { suits: this.board.suits(), moves: this.moves.reverse() };
  }

  /** Leaves the board won, or as it was. */
  private wins(asleep: number, untested: number): boolean {
    const { board, meter } = this;
    meter.visit();
    const legal = legalChoices(board);
    if (legal === 0) return board.isWon();
    let awake = legal & ~asleep;
    if (awake === 0 || this.lost.has(board)) return false;
    const nodesBefore = meter.nodes;
    while (awake !== 0) {
      if (untested >= MOVES_BETWEEN_TESTS) {
        if (!this.reach.mayBeWon(awake, legal ^ awake)) break;
        untested = 0;
      }
      const choice = firstChoice(board, awake);
      if (this.winsBy(choice, legal ^ awake, untested + 1)) return true;
      awake ^= 1 << choice;
      // Most branches die of the new sleeper, and cheaply.
      untested = MOVES_BETWEEN_TESTS;
    }
    if (meter.nodes - nodesBefore >= NODES_WORTH_STORING) this.lost.add(board);
    return false;
  }

  private winsBy(choice: number, asleep: number, untested: number): boolean {
    const { board } = this;
    const gap = gapOf(choice);
    const card = cardChosen(board, choice);
    const place = board.gaps[gap];
    const stillAsleep = this.sleepersAfter(gap, card, asleep);
    const takesRow = board.cardAt[place - 1] === FREE_HEAD;
    if (takesRow) board.placeAce(card >> 4, place - 1);
    board.fill(gap, card);
    if (this.wins(stillAsleep, untested)) {
      this.moves.push(moveOf(card, place));
      return true;
    }
    board.fill(gap, card);
    if (takesRow) board.liftAce(card >> 4, place - 1);
    return false;
  }

  /**
   * A move fails to commute with a sleeper if it uses the same gap, or follows the sleeper's card.
   * Otherwise it can only make the sleeper illegal, and the next position then drops it.
   */
  private sleepersAfter(gap: number, card: number, asleep: number): number {
    asleep &= ~(0b1111 << (4 * gap));
    for (let rest = asleep; rest !== 0; rest &= rest - 1) {
      if (cardChosen(this.board, lowestBit(rest)) === card - 1) asleep ^= rest & -rest;
    }
    return asleep;
  }
}
