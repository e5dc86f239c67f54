import type { Card } from "../../cards/card.ts";
import { sameMove } from "../../cards/move.ts";
import type { Placement } from "../../cards/place.ts";
import { costOf } from "./cost.ts";
import { isCardMove, type Line } from "./moves.ts";
import type { Position } from "./position.ts";
import { moveCard } from "./rules.ts";
import { isLegal, prospectsOf, settledCards, SIGHT } from "./sight.ts";

export type Reason =
  /** The move lengthens a run. */
  | { readonly kind: "settles" }
  /** It is the first of `line`, which settles `card` and cannot do without it. */
  | { readonly kind: "makes-room"; readonly card: Card; readonly line: readonly Placement[] }
  /** `card` can move too, and after that this move could not be made. */
  | { readonly kind: "last-call"; readonly card: Card }
  /** `card` has no such move now, and has one afterwards. */
  | { readonly kind: "opens"; readonly card: Card };

/** Why the first move of a line is made, where that lies in sight. */
export function reasonOf(position: Position, line: Line): Reason | null {
  if (!isCardMove(line[0])) return null;
  const [move, ...later] = line.filter(isCardMove);
  const after = moveCard(position, move);
  if (settledCards(after).length > settledCards(position).length) return { kind: "settles" };

  // The solver mixes several errands, so the moves that belong to this one may lie far apart.
  const isPlanned = (other: Placement): boolean =>
    other.card !== move.card && later.some((planned) => sameMove(planned, other));
  const settledAnyway = new Set(prospectsOf(position, isPlanned).flatMap(({ settled }) => settled));
  for (const { line: rest, settled } of prospectsOf(after, isPlanned)) {
    const card = settled.find((each) => !settledAnyway.has(each));
    if (card && rest.length < SIGHT) return { kind: "makes-room", card, line: [move, ...rest] };
  }

  const leaving = later.find((next) => isLegal(position, next) && costOf(position, next, [move]));
  if (leaving) return { kind: "last-call", card: leaving.card };
  const opened = later.find((next) => isLegal(after, next) && !isLegal(position, next));
  return opened ? { kind: "opens", card: opened.card } : null;
}
