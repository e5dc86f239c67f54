import { arrangementsOf, fits, headsOf } from "../../cards/suits.ts";
import type { Position } from "../position.ts";
import type { Budget, Solution } from "../solution.ts";
import { Board, GAP, moveOf } from "./board.ts";

/** The default of `Budget.memory`, in bytes. */
export const MEMORY_CAP = 128 * 2 ** 20;
const NODE_BYTES = 160;

interface Node {
  readonly parent: Node | null;
  readonly gap: number;
  readonly card: number;
  readonly board: Board;
}

function promise({ cardAt, ranks }: Board): number {
  let score = 0;
  for (let head = 0; head < 64; head += 16) {
    for (let i = 1; i < ranks && cardAt[head + i] === cardAt[head] + i; i++) score += 3;
    for (let i = 1; i <= ranks; i++) if (cardAt[head + i] === cardAt[head + i - 1] + 1) score++;
  }
  return score;
}

const pathTo = (node: Node): Node[] => {
  const path = [];
  for (; node.parent; node = node.parent) path.push(node);
  return path;
};

/** Decides whether a position can be won without a redeal. */
export function solve(position: Position, budget: Budget = {}): Solution {
  const limit = Math.min(budget.nodes ?? Infinity, (budget.memory ?? MEMORY_CAP) / NODE_BYTES);
  const orders = arrangementsOf(position.deck).filter((suits) => fits(suits, position.heads));
  const boards = orders.map((suits) => new Board(position, headsOf(suits)));
  const seen = new Set<number>();
  const open: Node[][] = [boards.map((board) => ({ parent: null, gap: 0, card: 0, board }))];
  let nodes = 0;
  while (open.length > 0) {
    const node = open.at(-1)?.pop();
    if (!node) {
      open.pop();
      continue;
    }
    if (nodes >= limit || (nodes % 1024 === 0 && budget.shouldStop?.())) return { verdict: "unknown", nodes };
    nodes++;
    const { board } = node;
    const path = pathTo(node);
    const moves = path.toReversed().map(({ gap, card }) => {
      const move = moveOf(card, board.gaps[gap]);
      board.fill(gap, card);
      return move;
    });
    if (board.isWon()) {
      const suits = orders[boards.indexOf(board)];
      return { verdict: "winnable", suits, moves: moves.map((move) => board.placement(move)), nodes };
    }
    board.gaps.forEach((place, gap) => {
      for (const card of [board.leftFiller(place), board.rightFiller(place)]) {
        if (card === GAP) continue;
        board.fill(gap, card);
        const key = (board.high >>> 11) * 2 ** 32 + (board.low >>> 0);
        if (!seen.has(key)) (open[promise(board)] ??= []).push({ parent: node, gap, card, board });
        seen.add(key);
        board.fill(gap, card);
      }
    });
    for (const { gap, card } of path) board.fill(gap, card);
  }
  return { verdict: "unwinnable", nodes };
}
