import { cardOf } from "../../src/cards/card.ts";
import { DECKS, type GapsId } from "../../src/games/gaps/deals.ts";
import { type Endgame, endgamesOf, type Idea, IDEAS } from "../../src/games/gaps/endgames.ts";
import { levelDeals, type ListedFill } from "../../src/games/gaps/levels.ts";
import { isRowComplete, type Position } from "../../src/games/gaps/position.ts";
import { cardMoves, moveCard, start } from "../../src/games/gaps/rules.ts";
import { solve } from "../../src/games/gaps/solver/solve.ts";
import { positionOf } from "../levels/gaps.ts";
import { moduleText, type PinnedList } from "../levels/pinned.ts";
import { teaches } from "./ideas.ts";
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
/** The moves of the first rung after the lessons, and of the last. */
const [SHORTEST, LONGEST] = [7, 30];
/** The positions of the solver's win of the first medium deals, from the won one back. */
async function winsOf(game: GapsId, fill: ListedFill, count: number): Promise<Position[][]> {
  return (await levelDeals(game, fill, "medium")).slice(0, count).map((deal) => {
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
function exercisesOf(lines: readonly Position[][]): Study[] {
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
        (study) => study.moves === moves && study.luck <= luck && study.luck >= luck / 4,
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

async function rungsOf(game: GapsId): Promise<Study[]> {
  const lines = await winsOf(game, "right", 950);
  const late = lines.flatMap((line) => endgamesFrom(line[14], 150));
  const { fill, deals, backs, mostPositions } = KING_SEARCH[game];
  const kingsLeft = (await winsOf(game, fill, deals)).flatMap((line) =>
    backs.flatMap((back) => endgamesFrom(line[back], mostPositions)),
  );
  return [...IDEAS.map((idea) => lessonOf(idea, idea === "king" ? kingsLeft : late)), ...exercisesOf(lines)];
}

function entryOf({ position: { deck, cells, heads }, moves }: Study) {
  const aces = deck.suits.map((suit) => cardOf(1, suit));
  return { cards: cells.map((card) => card ?? aces.shift()).join(" "), suits: heads.join(""), moves };
}

function faultOf(game: GapsId, { layout, suits, moves, idea }: Endgame): string | null {
  const study = studyOf(start(DECKS[game], layout, { fill: "right", suits }));
  if (study?.moves !== moves) return `is not won in ${moves} moves at best`;
  if (!isEndgame(study)) return "has no first move that loses";
  return idea && !teaches(study, idea) ? `does not teach "${idea}"` : null;
}

const ladderOf = (game: GapsId): PinnedList => ({
  name: game,
  file: new URL(`../../src/games/gaps/endgames/${game}.ts`, import.meta.url),
  make: async () => moduleText("The ladder of endgames.", (await rungsOf(game)).map(entryOf)),
  async check(sample) {
    const ladder = await endgamesOf(game);
    const tested = ladder.slice(0, sample).map((endgame) => faultOf(game, endgame));
    const faults = tested.flatMap((fault, rung) => (fault ? [`endgame ${rung + 1} ${fault}.`] : []));
    const summary = `${tested.length - faults.length} endgames are proved`;
    if (ladder.length !== RUNGS) faults.push(`it has ${ladder.length} endgames, not ${RUNGS}.`);
    return { faults, summary };
  },
});

export const LADDERS: readonly PinnedList[] = [ladderOf("lacune"), ladderOf("buchi")];
