import { rankOf, suitOf } from "../../src/cards/card.ts";
import { sameMove } from "../../src/cards/move.ts";
import type { Idea } from "../../src/games/gaps/endgames.ts";
import { type Branch, reachOf, type Study, wins } from "./study.ts";

const isKingMove = ({ move, next }: Branch): boolean => rankOf(move.card) === next.position.deck.ranks;

/** A card put in the row of another suit will have to move again. */
const parks = ({ move, next }: Branch): boolean => next.position.heads[move.row - 1] !== suitOf(move.card);

/** Whether the move leaves a gap before a 2, away from a row's first place, that nothing can ever fill. */
function killsGap({ position }: Study, { move, next }: Branch): boolean {
  const gap = position.cells.indexOf(move.card);
  const column = gap % position.deck.ranks;
  const right = next.position.cells[gap + 1];
  const beforeTwo = column > 0 && column < position.deck.ranks - 1 && right !== null && rankOf(right) === 2;
  return beforeTwo && reachOf(next).every(({ position }) => position.cells[gap] === null);
}

const TESTS: Readonly<Record<Idea, (study: Study, good: Branch, bad: Branch) => boolean>> = {
  king: (_, good) => isKingMove(good),
  "dead-gap": (study, good, bad) => killsGap(study, bad) && !killsGap(study, good),
  // The very move that loses now wins one move later.
  order: (study, good, bad) =>
    !killsGap(study, bad) && good.next.branches.some((then) => sameMove(then.move, bad.move) && wins(then)),
  parking: (_, good, bad) => parks(good) && !parks(bad),
};

/** Whether there are just two moves, one that wins and one that loses, and the idea tells them apart. */
export function teaches(study: Study, idea: Idea): boolean {
  const good = study.branches.find(wins);
  const bad = study.branches.find((branch) => !wins(branch));
  return study.branches.length === 2 && !!good && !!bad && TESTS[idea](study, good, bad);
}
