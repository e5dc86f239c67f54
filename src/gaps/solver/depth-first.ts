import { type Board, moveOf, NO_CARD } from "./board.ts";
import type { Meter } from "./meter.ts";
import { PositionSet } from "./position-set.ts";
import { mayBeWon } from "./reach.ts";
const EVERY = 3;
const TH = 2;
export class DepthFirst {
  readonly moves: number[] = [];
  private readonly lost: PositionSet;
  private readonly board: Board;
  private readonly meter: Meter;
  constructor(board: Board, meter: Meter) {
    this.board = board;
    this.meter = meter;
    this.lost = new PositionSet(meter);
  }
  private filler(move: number): number {
    const { board } = this;
    return board.leftFiller(board.gaps[move >> 2]) || 16 * (move & 3) + 2;
  }
  private legal(): number {
    const { board } = this;
    let moves = 0;
    for (let gap = 0; gap < 4; gap++) {
      const place = board.gaps[gap];
      const card = board.leftFiller(place);
      if (card !== NO_CARD) moves |= 1 << (4 * gap + (card >> 4));
      else if ((place & 15) === 1) moves |= board.freeSuits << (4 * gap);
    }
    return moves;
  }
  private pick(moves: number): number {
    let best = 0,
      bestScore = -Infinity;
    for (; moves; moves &= moves - 1) {
      const move = 31 - Math.clz32(moves & -moves);
      let card = this.filler(move);
      let score = -(card & 15) / 2;
      for (let n = 0; n < 12 && (card = this.board.leftFiller(this.board.placeOf[card])); n++) score++;
      if (score > bestScore) {
        bestScore = score;
        best = move;
      }
    }
    return best;
  }
  wins(asleep: number, unchecked: number): boolean {
    const { board, meter } = this;
    meter.visit();
    const legal = this.legal();
    if (legal === 0) return board.isWon();
    asleep &= legal;
    if (asleep === legal || this.lost.has(board)) return false;
    const before = meter.nodes;
    let check = unchecked >= EVERY;
    while (asleep !== legal) {
      if (check) {
        if (!mayBeWon(board, asleep)) break;
        unchecked = 0;
      }
      check = true;
      const move = this.pick(legal & ~asleep);
      const gap = move >> 2,
        card = this.filler(move);
      const to = board.gaps[gap],
        from = board.placeOf[card];
      let still = asleep & ~(15 << (4 * gap));
      for (let rest = still; rest !== 0; rest &= rest - 1) {
        const other = 31 - Math.clz32(rest & -rest);
        if (board.placeOf[this.filler(other)] === to - 1) still ^= 1 << other;
      }
      const claims = board.cardAt[to - 1] === NO_CARD;
      if (claims) board.placeAce(card >> 4, to - 1);
      board.fill(gap, card);
      if (this.wins(still, unchecked + 1)) {
        this.moves.push(moveOf(card, to));
        return true;
      }
      board.fill(gap, card);
      if (claims) board.liftAce(card >> 4, to - 1);
      asleep |= 1 << move;
    }
    if (meter.nodes - before >= TH) this.lost.add(board);
    return false;
  }
}
