import { cardOf } from "../../src/cards/card.ts";
import { DECKS, type GameWithAces, type GapsId } from "../../src/games/gaps/deals.ts";
import { type Endgame, endgamesOf, type Idea, IDEAS } from "../../src/games/gaps/endgames.ts";
import { levelDeals, type ListedFill } from "../../src/games/gaps/levels.ts";
import { type Fill, isRowComplete, type Position, startsWithTwos } from "../../src/games/gaps/position.ts";
import { cardMoves, moveCard, start } from "../../src/games/gaps/rules.ts";
import { solve } from "../../src/games/gaps/solver/solve.ts";
import { positionOf } from "../levels/gaps.ts";
import { moduleText, type PinnedList } from "../levels/pinned.ts";
import type { Level } from "../../src/engine/level.ts";
import { teaches } from "./ideas.ts";
import { hasKingsPlaced, holdsUnderMontana, mirrored, suitsMontana, unwound } from "./mirror.ts";
import { isEndgame, reachOf, type Study, studyOf } from "./study.ts";

const RUNGS = 60;
const SHORTEST_LESSON = 3;

/**
 * Where to look for a king still out of place: under which rule, in how many deals, how many moves from the end.
 * A win under `right` places its kings early, in Lacune too early for a lesson. One under `left` keeps them for last.
 */
const KING_SEARCH = {
  lacune: { fill: "left", deals: 200, backs: [2, 3, 4, 5], mostPositions: 250 },
  buchi: { fill: "right", deals: 1000, backs: [26], mostPositions: 1000 },
} as const;
const UNWOUND_GAMES = 2000;
/** The moves of the first rung after the lessons, and of the last. */
const [SHORTEST, LONGEST] = [7, 30];
/** The positions of the solver's win of a level's first deals, from the won one back. */
async function winsOf(
  game: GameWithAces,
  fill: ListedFill,
  level: Level,
  count: number,
): Promise<Position[][]> {
  return (await levelDeals(game, fill, level)).slice(0, count).map((deal) => {
    const line = [positionOf(game, fill, deal)];
    const solution = solve(line[0]);
    if (solution.verdict !== "winnable") throw new Error(`Deal ${deal.deal} has no proof.`);
    for (const move of solution.moves) line.unshift(moveCard(line[0], move));
    return line;
  });
}

/** Slides complete rows up to their last places, so that they offer no idle move. */
function tidied(position: Position): Position {
  const idle = cardMoves(position).find(({ row }) => isRowComplete(position, row));
  return idle ? tidied(moveCard(position, idle)) : position;
}

/** The endgames that can arise from a position under `right`. */
function endgamesFrom(position: Position, mostPositions: number): Study[] {
  const study = studyOf(tidied({ ...position, fill: "right" }), mostPositions);
  return study ? reachOf(study).filter(isEndgame) : [];
}

/** The smallest endgame that teaches the idea and no other. */
function lessonOf(idea: Idea, endgames: readonly Study[]): Study {
  const sizeOf = (study: Study) => 3 * study.moves + reachOf(study).length;
  const [lesson] = endgames
    .filter((study) => study.moves >= SHORTEST_LESSON)
    .filter((study) => IDEAS.every((other) => teaches(study, other) === (other === idea)))
    .sort((a, b) => sizeOf(a) - sizeOf(b));
  if (!lesson) throw new Error(`No endgame teaches "${idea}" alone.`);
  return lesson;
}

/** Each from a deal of its own: ever longer, and ever less likely to be won by luck. */
function exercisesOf(lines: readonly Position[][], isFit: (study: Study) => boolean): Study[] {
  const count = RUNGS - IDEAS.length;
  const open = Array.from({ length: count }, (_, index) => {
    const height = index / (count - 1);
    return { index, moves: Math.round(SHORTEST + height * (LONGEST - SHORTEST)), luck: 0.7 - 0.4 * height };
  });
  const exercises: Study[] = [];
  for (const line of lines) {
    const endgames = endgamesFrom(line[open[open.length - 1].moves + 8], 800);
    for (const [at, { index, moves, luck }] of open.entries()) {
      const found = endgames.find(
        (study) => study.moves === moves && study.luck <= luck && study.luck >= luck / 4 && isFit(study),
      );
      if (!found) continue;
      exercises[index] = found;
      open.splice(at, 1);
      break;
    }
    if (open.length === 0) return exercises;
  }
  throw new Error(`The deals ran out with no endgame of ${open.map(({ moves }) => moves)} moves.`);
}

async function rungsOf(game: GameWithAces): Promise<Study[]> {
  const lines = await winsOf(game, "right", "medium", 950);
  const { fill, deals, backs, mostPositions } = KING_SEARCH[game];
  const kingsLeft = (await winsOf(game, fill, "medium", deals)).flatMap((line) =>
    backs.flatMap((back) => endgamesFrom(line[back], mostPositions)),
  );
  return ladderFrom(lines, kingsLeft, () => true);
}

/** Still under `right`, and from other deals than Lacune's. */
async function montanaRungs(): Promise<Study[]> {
  const kingsLeft = Array.from({ length: UNWOUND_GAMES }, (_, seed) => endgamesFrom(unwound(seed), 100))
    .flat()
    .filter((study) => teaches(study, "king") && suitsMontana(study));
  return ladderFrom(await winsOf("lacune", "right", "hard", 950), kingsLeft, hasKingsPlaced);
}

function ladderFrom(lines: Position[][], kingsLeft: Study[], isFit: (study: Study) => boolean): Study[] {
  const late = lines.flatMap((line) => endgamesFrom(line[14], 150)).filter(isFit);
  const lessons = IDEAS.map((idea) => lessonOf(idea, idea === "king" ? kingsLeft : late));
  return [...lessons, ...exercisesOf(lines, isFit)];
}

/** What sets one game's ladder apart. */
interface Recipe {
  readonly game: GapsId;
  rungs(): Promise<Study[]>;
  /** A rung is found under `right`, and `pose` turns it into the game's position under `fill`. */
  readonly fill: Fill;
  pose(position: Position): Position;
  /** What else must be true of each of its endgames. */
  faultOf(study: Study, idea?: Idea): string | null;
}

const withAces = (game: GameWithAces): Recipe => ({
  game,
  rungs: () => rungsOf(game),
  fill: "right",
  pose: (position) => position,
  faultOf: (study, idea) => (idea && !teaches(study, idea) ? `does not teach "${idea}"` : null),
});

const MONTANA: Recipe = {
  game: "montana",
  rungs: montanaRungs,
  fill: "addiction",
  pose: (position) => mirrored(position, "addiction"),
  faultOf: (study) => (holdsUnderMontana(study) ? null : "does not hold under both rules"),
};

function entryOf({ deck, cells, heads, fill }: Position, moves: number) {
  const aces = deck.suits.map((suit) => cardOf(1, suit));
  const cards = cells.map((card) => card ?? aces.shift()).join(" ");
  return { cards, suits: startsWithTwos(fill) ? undefined : heads.join(""), moves };
}

function faultOf(recipe: Recipe, { layout, suits, moves, idea }: Endgame): string | null {
  const study = studyOf(start(DECKS[recipe.game], layout, { fill: recipe.fill, suits }));
  if (study?.moves !== moves) return `is not won in ${moves} moves at best`;
  return isEndgame(study) ? recipe.faultOf(study, idea) : "has no first move that loses";
}

const ladderOf = (recipe: Recipe): PinnedList => ({
  name: recipe.game,
  file: new URL(`../../src/games/gaps/endgames/${recipe.game}.ts`, import.meta.url),
  async make() {
    const entries = (await recipe.rungs()).map(({ position, moves }) =>
      entryOf(recipe.pose(position), moves),
    );
    return moduleText("The ladder of endgames.", entries);
  },
  async check(sample) {
    const ladder = await endgamesOf(recipe.game);
    const tested = ladder.slice(0, sample).map((endgame) => faultOf(recipe, endgame));
    const faults = tested.flatMap((fault, rung) => (fault ? [`endgame ${rung + 1} ${fault}.`] : []));
    const summary = `${tested.length - faults.length} endgames are proved`;
    if (ladder.length !== RUNGS) faults.push(`it has ${ladder.length} endgames, not ${RUNGS}.`);
    return { faults, summary };
  },
});

export const LADDERS: readonly PinnedList[] = [withAces("lacune"), withAces("buchi"), MONTANA].map(ladderOf);
