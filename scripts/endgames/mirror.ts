import { cardOf, FRENCH, rankOf, suitOf } from "../../src/cards/card.ts";
import { hashText } from "../../src/cards/shuffle.ts";
import { FREE_HEADS } from "../../src/cards/suits.ts";
import { placeAt, ROWS } from "../../src/cards/place.ts";
import { type Fill, type Position, rowOf, withCells } from "../../src/games/gaps/position.ts";
import { fillersOf, moveCard } from "../../src/games/gaps/rules.ts";
import { solve } from "../../src/games/gaps/solver/solve.ts";
import { type Study, studyOf, wins } from "./study.ts";

// Montana's endgames are found under `right`, whose mirror image has a 2 for each king and a first place for each last.

export function mirrored(position: Position, fill: Fill): Position {
  const cells = ROWS.flatMap((row) => rowOf(position, row).reverse()).map(
    (card) => card && cardOf(position.deck.ranks + 2 - rankOf(card), suitOf(card)),
  );
  return withCells({ ...position, fill, heads: FREE_HEADS }, cells);
}

/** Whether the first moves under `addiction` win and lose alike under `montana`. */
export const holdsUnderMontana = ({ branches }: Study): boolean =>
  branches.every(
    (branch) => (solve({ ...branch.next.position, fill: "montana" }).verdict === "winnable") === wins(branch),
  );

/** Whether an endgame under `right` is the same puzzle in Montana. */
export function suitsMontana(study: Study): boolean {
  const image = studyOf(mirrored(study.position, "addiction"));
  const sameIn = (count: (each: Study) => number): boolean => !!image && count(image) === count(study);
  return (
    sameIn(({ moves }) => moves) &&
    sameIn(({ branches }) => branches.length) &&
    sameIn(({ branches }) => branches.filter(wins).length) &&
    holdsUnderMontana(image!)
  );
}

/** Then no first place of the mirror image can open, so its two rules are one. */
export const hasKingsPlaced = ({ position }: Study): boolean =>
  ROWS.every((row) => rowOf(position, row).at(-1) === cardOf(position.deck.ranks, position.heads[row - 1]!));

/**
 * A won game under `right` with a few moves taken back, all of high cards in two rows.
 * Real games place their kings too early to give Montana its first lesson.
 */
export function unwound(seed: number): Position {
  const { suits, ranks } = FRENCH;
  const cells = suits.flatMap((suit) =>
    Array.from({ length: ranks }, (_, i) => (i ? cardOf(i + 1, suit) : null)),
  );
  let position: Position = { deck: FRENCH, fill: "right", cells, heads: suits };
  for (let step = 0; step < 6; step++) {
    const now = position;
    const twoRows = now.cells.slice(0, 2 * ranks);
    const moves = twoRows.flatMap((card, index) => {
      if (!card || rankOf(card) < 10 || !fillersOf(now, placeAt(index, ranks)).includes(card)) return [];
      return twoRows.flatMap((cell, gap) => (cell ? [] : [{ card, ...placeAt(gap, ranks) }]));
    });
    if (moves.length > 0) position = moveCard(now, moves[hashText(String(seed), step) % moves.length]);
  }
  return position;
}
