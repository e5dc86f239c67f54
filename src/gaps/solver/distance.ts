import { type Board, NO_CARD } from "./board.ts";
export const W = { run: 3, link: 2, dead: 2, g: 1, home: 0, row: 0 };
export function distanceOf(board: Board, depth: number): number {
  const { cardAt, ranks } = board;
  let cost = depth * W.g;
  for (let head = 0; head < 64; head += 16) {
    const ace = cardAt[head];
    let first = 1,
      last = ranks;
    while (first < ranks && cardAt[head + first] === ace + first) first++;
    while (last > first && cardAt[head + last] === ace + last - 1) last--;
    cost += W.run * (last - first);
    for (let i = first; i <= last; i++) {
      const card = cardAt[head + i];
      if (card === NO_CARD) {
        if (first < last && (board.leftFiller(head + i) | board.rightFiller(head + i)) === NO_CARD)
          cost += W.dead;
        continue;
      }
      if (card !== cardAt[head + i - 1] + 1) cost += W.link;
      if ((card ^ ace) > 15) cost += W.row;
      if (card !== ace + i && card !== ace + i - 1) cost += W.home;
    }
  }
  return cost;
}
