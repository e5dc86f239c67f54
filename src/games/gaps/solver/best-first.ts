import { Agenda, PRIORITIES } from "./agenda.ts";
import type { Choices } from "./choices.ts";
import { ForcedMoves, DEAD, MET } from "./forced.ts";
import type { Goal } from "./goal.ts";
import { GRID_WORDS } from "./grid.ts";
import { type Meter, OutOfBudget, type Sliced } from "./meter.ts";
import { PositionSet } from "./position-set.ts";
import { heuristicOfSleepers, SIDEWAYS_MOVE, WAIT } from "./heuristic.ts";

const STEPS_PER_SLICE = 1024;

const WAIT_WORDS = 6;
/** A line with more forks cannot be retraced. Only a long round of sideways moves makes half as many. */
const MOST_FORKS = 32 * WAIT_WORDS;

// A branch on the agenda is its grid, then these words.
const CHOICES = GRID_WORDS;
const HEURISTIC = GRID_WORDS + 1;
const FORKS = GRID_WORDS + 2;
const WAITS = GRID_WORDS + 3;
const BRANCH_WORDS = WAITS + WAIT_WORDS;

/**
 * The search under every rule but `both`. At each fork it makes the move, and puts on the agenda the branch where that
 * move sleeps. At a dead end it takes up the most promising branch. When none is left, the goal is out of reach.
 */
export class BestFirst {
  private readonly choices: Choices;
  private readonly goal: Goal;
  private readonly meter: Meter;
  private readonly forced: ForcedMoves;
  private readonly agenda: Agenda;
  private readonly start = new Int32Array(BRANCH_WORDS);
  /** The forks from the start to the position on the grid. */
  private forks = 0;
  /** One bit for each of those forks where the move was put to sleep. */
  private readonly waits = new Int32Array(WAIT_WORDS);
  /** Whether the move was made at the last of them. */
  private hasMoved = true;
  private hasMetGoal = false;

  constructor(choices: Choices, goal: Goal, meter: Meter) {
    this.choices = choices;
    this.goal = goal;
    this.meter = meter;
    this.forced = new ForcedMoves(choices, goal, new PositionSet(meter, { mayForget: true }));
    this.agenda = new Agenda(BRANCH_WORDS, meter);
    this.save(this.start, 0);
  }

  /** Returns whether it has met the goal. If so, it can be called again to search the other branches. */
  *search(): Sliced<boolean> {
    if (this.hasMetGoal && !this.takeUpBranch()) return false;
    let result;
    while ((result = this.searchSlice()) === null) yield;
    if (result === MET && this.forks > MOST_FORKS) throw new OutOfBudget();
    return (this.hasMetGoal = result === MET);
  }

  private searchSlice(): typeof MET | typeof DEAD | null {
    for (let step = 0; step < STEPS_PER_SLICE; step++) {
      this.meter.visit();
      const choice = this.forced.playToFork(this.hasMoved);
      if (choice === MET) return MET;
      if (choice !== DEAD) this.fork(choice);
      else if (!this.takeUpBranch()) return DEAD;
    }
    return null;
  }

  private fork(choice: number): void {
    const { choices, agenda } = this;
    this.forks++;
    this.hasMoved = true;
    const { asleep, legal } = choices;
    const sleepers = (choices.asleep |= 1 << choice);
    const heuristic =
      choices.heuristic + heuristicOfSleepers(sleepers, legal ^ sleepers, choices.placeOf(choice));
    const entry = agenda.push(Math.max(0, Math.min(PRIORITIES - 1, PRIORITIES / 2 + (heuristic >> 3))));
    this.save(agenda.words, entry);
    choices.asleep = asleep;
    if (choices.isSideways(choice)) choices.heuristic += SIDEWAYS_MOVE;
    choices.make(choice);
  }

  private takeUpBranch(): boolean {
    const entry = this.agenda.pop();
    if (entry === 0) return false;
    this.load(this.agenda.words, entry);
    this.hasMoved = false;
    this.choices.heuristic += WAIT;
    const fork = this.forks - 1;
    if (fork < MOST_FORKS) this.waits[fork >> 5] |= 1 << fork;
    return true;
  }

  private save(words: Int32Array, at: number): void {
    const { choices, waits } = this;
    choices.grid.save(words, at);
    words[at + CHOICES] = choices.save();
    words[at + HEURISTIC] = choices.heuristic;
    words[at + FORKS] = this.forks;
    for (let i = 0; i < WAIT_WORDS; i++) words[at + WAITS + i] = waits[i];
  }

  private load(words: Int32Array, at: number): void {
    const { choices, waits } = this;
    choices.grid.load(words, at);
    choices.load(words[at + CHOICES]);
    choices.heuristic = words[at + HEURISTIC];
    this.forks = words[at + FORKS];
    for (let i = 0; i < WAIT_WORDS; i++) waits[i] = words[at + WAITS + i];
  }

  /** Plays the branch that met the goal again, and returns its moves as `Choices` logs them. The grid is left at their end. */
  retrace(): number[] {
    const { choices } = this;
    const forced = new ForcedMoves(choices, this.goal, null);
    const waits = this.waits.slice();
    this.load(this.start, 0);
    const moves: number[] = (choices.log = []);
    for (let fork = 0, choice; (choice = forced.playToFork(true)) !== MET; fork++) {
      if ((waits[fork >> 5] >> fork) & 1) choices.asleep |= 1 << choice;
      else choices.make(choice);
    }
    choices.log = null;
    return moves;
  }
}
