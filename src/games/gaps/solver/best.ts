import { headsOf } from "../../../cards/suits.ts";
import { type Position, startsWithTwos } from "../position.ts";
import type { Best, Budget } from "../solution.ts";
import { MOST_CARDS, type Runs } from "./aim.ts";
import { beamSearch, type HighScore } from "./beam.ts";
import { BestFirst } from "./best-first.ts";
import { Choices } from "./choices.ts";
import { RunsGoal } from "./goal.ts";
import { Grid } from "./grid.ts";
import { realLine, spellOut } from "./lines.ts";
import { finish, Meter, type Sliced, withinBudget } from "./meter.ts";

/**
 * A search prunes by the score that it began with, so it pays to begin again with a higher one.
 * After this many nodes, that would throw away more than it saves.
 */
const RESTART_NODES = 1000;

const wonRuns = ({ deck }: Position): Runs => (deck.ranks - 1) * 0x1111;

/** Raises the record as far as it can go, or returns false to be begun again. */
function* searchOnce(position: Position, meter: Meter, record: HighScore): Sliced<boolean> {
  meter.releaseAll();
  const choices = new Choices(new Grid(position), position.fill === "montana");
  const goal = new RunsGoal(choices, record.aim, record.worth);
  const bestFirst = new BestFirst(choices, goal, meter);
  while (yield* bestFirst.search()) {
    record.line = realLine(position, bestFirst.retrace(), choices.grid);
    record.worth = goal.toBeat = goal.worth();
    if (record.worth === record.aim.worthOf(wonRuns(position)) || meter.nodes < RESTART_NODES) return false;
  }
  return true;
}

/** Returns true, unless the budget runs out first. */
function* prove(position: Position, meter: Meter, record: HighScore): Sliced<boolean> {
  const won = record.aim.worthOf(wonRuns(position));
  if (position.fill !== "both") {
    while (record.worth < won && !(yield* searchOnce(position, meter, record)));
  } else if (record.worth < won) {
    const win = yield* beamSearch(position, meter, record);
    if (win) Object.assign(record, { worth: won, line: win });
  }
  return true;
}

export function* bestInSlices(position: Position, budget: Budget, aim = MOST_CARDS): Sliced<Best> {
  const suits = new Grid(position).suits();
  const worth = aim.worthOf(new Grid({ ...position, heads: headsOf(suits) }).runs());
  const record: HighScore = { aim, worth, line: { suits, moves: [] } };
  const meter = new Meter(budget);
  const proven = yield* withinBudget(prove(position, meter, record), false);
  const { moves, end } = spellOut(position, record.line, (grid) => aim.worthOf(grid.runs()) >= record.worth);
  return {
    score: MOST_CARDS.worthOf(end.runs()),
    proven: proven || end.isWon(),
    ...(!startsWithTwos(position.fill) && { suits: record.line.suits }),
    moves,
  };
}

/** The most cards that can be settled before a redeal, or when the budget runs out the most found so far. */
export const bestOfRound = (position: Position, budget: Budget = {}): Best =>
  finish(bestInSlices(position, budget));
