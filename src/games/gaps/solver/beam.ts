import { arrangementsOf, fits, headsOf } from "../../../cards/suits.ts";
import type { Position } from "../position.ts";
import type { Aim } from "./aim.ts";
import { Grid, GRID_WORDS, type GridLine, moveOf, NO_CARD } from "./grid.ts";
import { disorderOf } from "./disorder.ts";
import { type Meter, OutOfBudget, type Sliced } from "./meter.ts";
import { PositionSet } from "./position-set.ts";

const FIRST_WIDTH = 8;
/** Moves without progress after which a wider beam is the better bet. */
const PATIENCE = 12;
const MOST_MOVES = 8;

// A step is a move, above it the index of the position that it starts from.
const MOVE_BITS = 12;
const MOVE_MASK = 2 ** MOVE_BITS - 1;
// A rank is the index of a step, above it the disorder that it leads to, so ranks sort the tidiest first.
const INDEX_BITS = 20;
const INDEX_MASK = 2 ** INDEX_BITS - 1;
const MOST_WIDTH = 2 ** INDEX_BITS / MOST_MOVES;

/** The best position that a search has met so far. */
export interface HighScore {
  readonly aim: Aim;
  worth: number;
  line: GridLine;
}

/** A breadth-first search that keeps only the `width` tidiest positions after each move. */
class Beam {
  /** Whether every position was kept, so that finding no win is a proof. */
  isExhaustive = true;
  private readonly grid: Grid;
  private readonly meter: Meter;
  private readonly width: number;
  private readonly seen: PositionSet;
  private readonly steps: Int32Array;
  private readonly ranks: Int32Array;
  /** For each move so far, the step to each position that was kept. */
  private readonly trail: Int32Array[] = [];
  private layer: Int32Array;
  private nextLayer: Int32Array;
  private size = 0;

  constructor(starts: readonly Grid[], grid: Grid, width: number, meter: Meter) {
    this.grid = grid;
    this.meter = meter;
    this.width = width;
    this.seen = new PositionSet(meter);
    const room = Math.max(width, starts.length);
    this.steps = meter.allocate(MOST_MOVES * room);
    this.ranks = meter.allocate(MOST_MOVES * room);
    this.layer = meter.allocate(GRID_WORDS * room);
    this.nextLayer = meter.allocate(GRID_WORDS * room);
    for (const start of starts) {
      meter.visit();
      this.seen.add(start);
      start.save(this.layer, GRID_WORDS * this.size++);
    }
  }

  *search(record?: HighScore): Sliced<GridLine | null> {
    let least = Infinity;
    for (let stalled = 0; this.isExhaustive || stalled < PATIENCE; stalled++) {
      if (record) this.raise(record);
      const ranks = this.expand().sort();
      if (ranks.length === 0) break;
      if (ranks.length > this.width) this.isExhaustive = false;
      this.advance(ranks.subarray(0, this.width));
      const disorder = ranks[0] >> INDEX_BITS;
      if (disorder === 0) return this.lineTo(0);
      if (disorder < least) [least, stalled] = [disorder, 0];
      yield;
    }
    return null;
  }

  /** Ranks every step to a new position. */
  private expand(): Int32Array {
    const { grid, seen } = this;
    let count = 0;
    for (let index = 0; index < this.size; index++) {
      grid.load(this.layer, GRID_WORDS * index);
      for (let option = 0; option < MOST_MOVES; option++) {
        const gap = option >> 1;
        const place = grid.gaps[gap];
        const card = option & 1 ? grid.rightFiller(place) : grid.leftFiller(place);
        if (card === NO_CARD) continue;
        grid.fill(gap, card);
        if (seen.add(grid)) {
          this.meter.visit();
          this.steps[count] = (index << MOVE_BITS) | moveOf(card, place);
          this.ranks[count] = (disorderOf(grid) << INDEX_BITS) | count;
          count++;
        }
        grid.fill(gap, card);
      }
    }
    return this.ranks.subarray(0, count);
  }

  private advance(kept: Int32Array): void {
    const { grid } = this;
    const steps = this.meter.allocate(kept.length);
    for (let index = 0; index < kept.length; index++) {
      const step = (steps[index] = this.steps[kept[index] & INDEX_MASK]);
      grid.load(this.layer, GRID_WORDS * (step >> MOVE_BITS));
      grid.force(step & MOVE_MASK);
      grid.save(this.nextLayer, GRID_WORDS * index);
    }
    this.trail.push(steps);
    this.size = kept.length;
    [this.layer, this.nextLayer] = [this.nextLayer, this.layer];
  }

  private raise(record: HighScore): void {
    for (let index = 0; index < this.size; index++) {
      this.grid.load(this.layer, GRID_WORDS * index);
      const worth = record.aim.worthOf(this.grid.runs());
      if (worth > record.worth) Object.assign(record, { worth, line: this.lineTo(index) });
    }
  }

  /** Traces a position of the last layer back to its start. The tidiest has the index 0. */
  private lineTo(index: number): GridLine {
    this.grid.load(this.layer, GRID_WORDS * index);
    const moves = [...this.trail].reverse().map((steps) => {
      const step = steps[index];
      index = step >> MOVE_BITS;
      return step & MOVE_MASK;
    });
    return { suits: this.grid.suits(), moves: moves.reverse() };
  }
}

/**
 * The search under `both`, where the positions are mostly too many to exhaust: ever wider beams, from every
 * order of the aces that fits. The position is not won. Returns a win, and on its way raises `record`, if given.
 */
export function* beamSearch(position: Position, meter: Meter, record?: HighScore): Sliced<GridLine | null> {
  const grid = new Grid(position);
  const starts = arrangementsOf(position.deck)
    .filter((suits) => fits(suits, position.heads))
    .map((suits) => new Grid({ ...position, heads: headsOf(suits) }));
  for (let width = FIRST_WIDTH; width <= MOST_WIDTH; width *= 2) {
    meter.releaseAll();
    const beam = new Beam(starts, grid, width, meter);
    const win = yield* beam.search(record);
    if (win || beam.isExhaustive) return win;
  }
  throw new OutOfBudget();
}
