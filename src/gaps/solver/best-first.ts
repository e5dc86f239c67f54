import { type Board, moveOf, NO_CARD } from "./board.ts";
import type { Meter } from "./meter.ts";
import { PositionSet } from "./position-set.ts";
import { distanceOf } from "./distance.ts";

// The words of a node. Node 0 is none.
const PARENT = 0;
const NEXT_IN_BUCKET = 1;
const DEPTH = 2;
/** 256 × board + 64 × gap + card. */
const STEP = 3;
const NODE_WORDS = 4;
const FIRST_NODES = 1024;

/** The search under `both`, where moves can be taken back and the positions are too many to exhaust. */
export class BestFirst {
  private nodes: Int32Array;
  private lastNode = 0;
  /** The latest open node of each cost. */
  private readonly buckets: number[] = [];
  private cheapest = Infinity;
  private readonly seen: PositionSet;
  private readonly meter: Meter;
  private readonly boards: readonly Board[];
  /** The node that each board shows. */
  private readonly shown: number[];

  /** Takes one board for each order of the aces, and searches them side by side. */
  constructor(boards: readonly Board[], meter: Meter) {
    this.boards = boards;
    this.meter = meter;
    this.seen = new PositionSet(meter);
    this.nodes = meter.allocate(NODE_WORDS * FIRST_NODES);
    this.shown = boards.map((board, index) => this.open(board, 0, 0, index << 8));
  }

  search(): { board: Board; moves: number[] } | null {
    for (let node = this.takeCheapest(); node !== 0; node = this.takeCheapest()) {
      const index = this.nodes[node + STEP] >> 8;
      const board = this.boards[index];
      this.travel(board, this.shown[index], node);
      this.shown[index] = node;
      if (board.isWon()) return { board, moves: this.movesTo(board, node) };
      for (let gap = 0; gap < 4; gap++) {
        this.tryMove(index, node, gap, board.leftFiller(board.gaps[gap]));
        this.tryMove(index, node, gap, board.rightFiller(board.gaps[gap]));
      }
    }
    return null;
  }

  private tryMove(index: number, parent: number, gap: number, card: number): void {
    if (card === NO_CARD) return;
    const board = this.boards[index];
    board.fill(gap, card);
    if (!this.seen.has(board)) {
      this.open(board, parent, this.nodes[parent + DEPTH] + 1, (index << 8) | (gap << 6) | card);
    }
    board.fill(gap, card);
  }

  private open(board: Board, parent: number, depth: number, step: number): number {
    this.meter.visit();
    this.seen.add(board);
    const node = (this.lastNode += NODE_WORDS);
    if (node === this.nodes.length) {
      const old = this.nodes;
      this.nodes = this.meter.allocate(2 * old.length);
      this.nodes.set(old);
    }
    const cost = distanceOf(board, depth);
    while (this.buckets.length <= cost) this.buckets.push(0);
    this.nodes[node + PARENT] = parent;
    this.nodes[node + NEXT_IN_BUCKET] = this.buckets[cost];
    this.nodes[node + DEPTH] = depth;
    this.nodes[node + STEP] = step;
    this.buckets[cost] = node;
    this.cheapest = Math.min(this.cheapest, cost);
    return node;
  }

  private takeCheapest(): number {
    while (this.buckets[this.cheapest] === 0) this.cheapest++;
    if (this.cheapest >= this.buckets.length) return 0;
    const node = this.buckets[this.cheapest];
    this.buckets[this.cheapest] = this.nodes[node + NEXT_IN_BUCKET];
    return node;
  }

  /** Takes moves back up to the common ancestor, then plays down to `to`. */
  private travel(board: Board, from: number, to: number): void {
    const { nodes } = this;
    while (
      nodes[from + DEPTH] > nodes[to + DEPTH] ||
      (from !== to && nodes[from + DEPTH] === nodes[to + DEPTH])
    ) {
      this.toggle(board, from);
      from = nodes[from + PARENT];
    }
    if (from === to) return;
    this.travel(board, from, nodes[to + PARENT]);
    this.toggle(board, to);
  }

  private toggle(board: Board, node: number): void {
    const step = this.nodes[node + STEP];
    board.fill((step >> 6) & 3, step & 63);
  }

  private movesTo(board: Board, node: number): number[] {
    const moves = [];
    for (; this.nodes[node + DEPTH] > 0; node = this.nodes[node + PARENT]) {
      const card = this.nodes[node + STEP] & 63;
      moves.push(moveOf(card, board.placeOf[card]));
      this.toggle(board, node);
    }
    return moves.reverse();
  }
}
