import type { Placement } from "../../src/cards/place.ts";
import { type Position, positionKey } from "../../src/games/gaps/position.ts";
import { cardMoves, isWon, moveCard } from "../../src/games/gaps/rules.ts";

/** A position with everything that can follow from it. */
export interface Study {
  readonly position: Position;
  readonly branches: readonly Branch[];
  /** The length of the shortest win: Infinity if there is none. */
  readonly moves: number;
  /** The chance that moves picked at random win. */
  readonly luck: number;
}

export interface Branch {
  readonly move: Placement;
  readonly next: Study;
}

export const wins = ({ next }: Branch): boolean => next.moves < Infinity;

/** Plays every line by the plain rules; under `right` none comes back on itself. Null past `most` positions. */
export function studyOf(position: Position, most = 3000, known = new Map<string, Study>()): Study | null {
  const key = positionKey(position);
  if (known.has(key)) return known.get(key)!;
  if (known.size >= most) return null;
  const won = isWon(position);
  const branches: Branch[] = [];
  for (const move of won ? [] : cardMoves(position)) {
    const next = studyOf(moveCard(position, move), most, known);
    if (!next) return null;
    branches.push({ move, next });
  }
  const moves = won ? 0 : 1 + Math.min(...branches.map(({ next }) => next.moves));
  const luck = branches.reduce((sum, { next }) => sum + next.luck / branches.length, Number(won));
  const study = { position, branches, moves, luck };
  known.set(key, study);
  return study;
}

/** The study itself, and all that it can reach. */
export function reachOf(study: Study): Study[] {
  const reach = new Set([study]);
  for (const { branches } of reach) for (const { next } of branches) reach.add(next);
  return [...reach];
}

/** Whether it can be won, and lost at the first move. */
export const isEndgame = ({ branches }: Study): boolean => branches.some(wins) && !branches.every(wins);
