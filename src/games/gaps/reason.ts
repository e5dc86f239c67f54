import type { Card } from "../../cards/card.ts";
import { samePlace } from "../../cards/place.ts";
import { whereIs } from "./board.ts";
import { isCardMove } from "./moves.ts";
import type { Position } from "./position.ts";
import { type GapsMove, moveCard } from "./rules.ts";
import { score } from "./settling.ts";

/** `settles`: the move lengthens a run. `makes-room`: `card` will settle in the place that the move leaves. */
export type Reason = { readonly kind: "settles" } | { readonly kind: "makes-room"; readonly card: Card };

/** Why the first move of a line is made, where that is simple. */
export function reasonOf(position: Position, line: readonly GapsMove[]): Reason | null {
  if (!isCardMove(line[0])) return null;
  const [move, ...later] = line.filter(isCardMove);
  const after = moveCard(position, move);
  if (score(after) > score(position)) return { kind: "settles" };
  const turn = later.findIndex((next) => samePlace(next, whereIs(position, move.card)));
  if (turn < 0) return null;
  const then = later.slice(0, turn).reduce(moveCard, after);
  const settles = score(moveCard(then, later[turn])) > score(then);
  return settles ? { kind: "makes-room", card: later[turn].card } : null;
}
