import type { Card } from "../../cards/card.ts";
import { sameMove } from "../../cards/move.ts";
import { type Placement, ROWS } from "../../cards/place.ts";
import { type Position, rowOf, settledPlaces } from "./position.ts";
import { cardMoves, moveCard } from "./rules.ts";
import { fullScore } from "./settling.ts";

// What a person can see on the table. Every reason that the page gives lies this near.

/** In moves. */
export const SIGHT = 6;

/** Nobody follows more ways than this. Six moves lead to fewer but under `both`, or with several 2s to place. */
const MOST_PROSPECTS = 500;

/** A position in sight, with a shortest line to it. */
export interface Prospect {
  readonly position: Position;
  readonly line: readonly Placement[];
  readonly settled: readonly Card[];
}

export function settledCards(position: Position): Card[] {
  return ROWS.flatMap((row) => {
    const settled = settledPlaces(position, row);
    return rowOf(position, row).filter((card, place): card is Card => !!card && settled[place]);
  });
}

/** How many gaps take a card. */
export const liveGaps = (position: Position): number =>
  new Set(cardMoves(position).map(({ row, place }) => `${row} ${place}`)).size;

export const isLegal = (position: Position, move: Placement): boolean =>
  cardMoves(position).some((legal) => sameMove(legal, move));

/** The position itself, then those in sight, nearest first. */
export function prospectsOf(start: Position, allows: (move: Placement) => boolean = () => true): Prospect[] {
  const prospects = new Map<string, Prospect>();

  function add(position: Position, line: readonly Placement[]): void {
    const key = position.cells.join();
    if (!prospects.has(key)) prospects.set(key, { position, line, settled: settledCards(position) });
  }

  add(start, []);
  for (const { position, line, settled } of prospects.values()) {
    if (line.length === SIGHT || prospects.size >= MOST_PROSPECTS) break;
    if (settled.length === fullScore(start.deck)) continue;
    for (const move of cardMoves(position).filter(allows)) add(moveCard(position, move), [...line, move]);
  }
  return [...prospects.values()];
}
