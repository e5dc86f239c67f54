import { Agenda, PRIORITIES } from "./agenda.ts";
import type { Choices } from "./choices.ts";
import { ForcedMoves, LOST, WON } from "./forced.ts";
import { GRID_WORDS } from "./grid.ts";
import { type Meter, OutOfBudget, type Sliced } from "./meter.ts";
import { PositionSet } from "./position-set.ts";
import { COLUMN_OF_WAIT, MOVE, promiseOf, SIDEWAYS_MOVE, WAIT } from "./promise.ts";

const STEPS_PER_SLICE = 1024;

// A branch on the agenda is its grid, then these words.
const CHOICES = GRID_WORDS;
const MERIT = GRID_WORDS + 1;
const PARENT = GRID_WORDS + 2;
const FORKS = GRID_WORDS + 3;
const BRANCH_WORDS = GRID_WORDS + 4;

const ROOT = 0;

/**
 * The search under `left` and `montana`. At each fork it makes the move, and puts on the agenda the branch where that
 * move sleeps. At a dead end it takes up the most promising branch. When none is left, the position is lost.
 */
export class BestFirst {
  private readonly choices: Choices;
  private readonly meter: Meter;
  private readonly forced: ForcedMoves;
  private readonly seen: PositionSet;
  private readonly agenda: Agenda;
  private readonly start = new Int32Array(BRANCH_WORDS);
  /** Two words for each branch that has been taken up: its parent's index here, and the fork where it left it. */
  private lineage: Int32Array;
  private lastBranch = ROOT;
  /** The forks from the start to the position on the grid. */
  private forks = 0;
  /** What the way there adds to its promise, but for the moves that `choices` is still counting. */
  private merit = 0;

  constructor(choices: Choices, meter: Meter) {
    this.choices = choices;
    this.meter = meter;
    this.forced = new ForcedMoves(choices);
    this.seen = new PositionSet(meter);
    this.agenda = new Agenda(BRANCH_WORDS, meter);
    this.lineage = meter.allocate(256);
    this.save(this.start, 0);
  }

  /** Returns the moves of a win, as `Choices` logs them, and leaves the grid at their end. */
  *search(): Sliced<number[] | null> {
    let result;
    while ((result = this.searchSlice()) === null) yield;
    if (result === WON) return this.retrace();
    if (this.agenda.hasDropped) throw new OutOfBudget();
    return null;
  }

  private searchSlice(): typeof WON | typeof LOST | null {
    const { choices } = this;
    const { grid } = choices;
    for (let step = 0; step < STEPS_PER_SLICE; step++) {
      this.meter.visit();
      const { low, high } = grid;
      const choice = this.forced.playToFork();
      if (choice === WON) return WON;
      const hasMoved = grid.low !== low || grid.high !== high;
      const goesOn = choice !== LOST && (!hasMoved || this.isNew()) && this.fork(choice);
      if (!goesOn && !this.takeUpBranch()) return LOST;
    }
    return null;
  }

  private isNew(): boolean {
    return this.seen.add(this.choices.grid, this.choices.sleepersInOrder());
  }

  /** Returns whether the move leads to anything new. */
  private fork(choice: number): boolean {
    const { choices, agenda } = this;
    const { asleep } = choices;
    this.forks++;
    choices.asleep |= 1 << choice;
    const promise =
      promiseOf(choices) +
      this.merit +
      MOVE * choices.moves +
      COLUMN_OF_WAIT * (choices.placeOf(choice) & 15);
    const priority = PRIORITIES / 2 + (promise >> 4);
    const entry = agenda.push(Math.max(0, Math.min(PRIORITIES - 1, priority)));
    this.save(agenda.words, entry);
    choices.asleep = asleep;
    if (choices.isSideways(choice)) this.merit += SIDEWAYS_MOVE;
    choices.make(choice);
    return this.isNew();
  }

  private takeUpBranch(): boolean {
    const entry = this.agenda.pop();
    if (entry === 0) return false;
    const { words } = this.agenda;
    this.load(words, entry);
    this.merit += WAIT;
    const branch = (this.lastBranch += 2);
    if (branch === this.lineage.length) this.lineage = this.meter.double(this.lineage);
    this.lineage[branch] = words[entry + PARENT];
    this.lineage[branch + 1] = this.forks;
    return true;
  }

  private save(words: Int32Array, at: number): void {
    this.choices.grid.save(words, at);
    words[at + CHOICES] = this.choices.save();
    words[at + MERIT] = this.merit + MOVE * this.choices.moves;
    words[at + PARENT] = this.lastBranch;
    words[at + FORKS] = this.forks;
  }

  private load(words: Int32Array, at: number): void {
    this.choices.grid.load(words, at);
    this.choices.load(words[at + CHOICES]);
    this.choices.moves = 0;
    this.merit = words[at + MERIT];
    this.forks = words[at + FORKS];
  }

  /** Plays the winning branch again from the start, to take down its moves. */
  private retrace(): number[] {
    const { choices, lineage, forced } = this;
    const waits = new Set<number>();
    for (let branch = this.lastBranch; branch !== ROOT; branch = lineage[branch])
      waits.add(lineage[branch + 1]);
    this.load(this.start, 0);
    const moves: number[] = (choices.log = []);
    for (let fork = 1, choice; (choice = forced.playToFork()) !== WON; fork++) {
      if (waits.has(fork)) choices.asleep |= 1 << choice;
      else choices.make(choice);
    }
    return moves;
  }
}
