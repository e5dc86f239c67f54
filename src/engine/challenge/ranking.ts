import type { Game } from "../game.ts";
import { compareResults, type PlayerResult } from "./group.ts";
import { compareRanks, type Performance } from "./performance.ts";
import type { Person } from "./player.ts";

export interface Ranked {
  readonly person: Person;
  /** From 1. Equals share one. */
  readonly place: number;
}

/** The best first. Equals stay in their order. */
export function withPlaces<Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  const sorted = [...rows].sort(compare);
  return sorted.map((row) => ({ ...row, place: sorted.findIndex((other) => compare(other, row) === 0) + 1 }));
}

export const resultOf = (
  { ids }: Pick<Person, "ids">,
  results: readonly PlayerResult[],
): PlayerResult | undefined => results.filter(({ player }) => ids.includes(player)).sort(compareResults)[0];

export type Standing = Ranked & PlayerResult;

/** Of those among `people` who have a result. */
export const rankingOf = (
  game: Game,
  people: readonly Person[],
  results: readonly PlayerResult[],
): Standing[] =>
  withPlaces(
    people.flatMap((person) => {
      const result = resultOf(person, results);
      return result ? [{ ...result, person }] : [];
    }),
    (a, b) => compareRanks(game, a.performance, b.performance),
  );

export type Comparison = "better" | "draw" | "worse";

export function comparisonOf(game: Game, own: Performance, other: Performance): Comparison {
  const difference = compareRanks(game, own, other);
  return difference === 0 ? "draw" : difference < 0 ? "better" : "worse";
}
