import { headsOf } from "../../../cards/suits.ts";
import { type Position, startsWithTwos } from "../position.ts";
import { fullScore } from "../settling.ts";
import type { Best, Budget } from "../solution.ts";
import { beamSearch, type HighScore } from "./beam.ts";
import { BestFirst } from "./best-first.ts";
import { Choices } from "./choices.ts";
import { ScoreGoal } from "./goal.ts";
import { Grid } from "./grid.ts";
import { realLine, spellOut } from "./lines.ts";
import { finish, Meter, type Sliced, withinBudget } from "./meter.ts";

/**
 * A search prunes by the score that it began with, so it pays to begin again with a higher one.
 * After this many nodes, that would throw away more than it saves.
 */
const RESTART_NODES = 1000;

/** Raises the record as far as it can go, or returns false to be begun again. */
function* searchOnce(position: Position, meter: Meter, record: HighScore): Sliced<boolean> {
  meter.releaseAll();
  const choices = new Choices(new Grid(position), position.fill === "montana");
  const goal = new ScoreGoal(choices, record.score);
  const bestFirst = new BestFirst(choices, goal, meter);
  while (yield* bestFirst.search()) {
    record.line = realLine(position, bestFirst.retrace(), choices.grid);
    record.score = goal.toBeat = goal.score();
    if (record.score === fullScore(position.deck) || meter.nodes < RESTART_NODES) return false;
  }
  return true;
}

/** Returns true, unless the budget runs out first. */
function* prove(position: Position, meter: Meter, record: HighScore): Sliced<boolean> {
  const full = fullScore(position.deck);
  if (position.fill !== "both") {
    while (record.score < full && !(yield* searchOnce(position, meter, record)));
  } else if (record.score < full) {
    const win = yield* beamSearch(position, meter, record);
    if (win) Object.assign(record, { score: full, line: win });
  }
  return true;
}

export function* bestInSlices(position: Position, budget: Budget): Sliced<Best> {
  const suits = new Grid(position).suits();
  const score = new Grid({ ...position, heads: headsOf(suits) }).score();
  const record: HighScore = { score, line: { suits, moves: [] } };
  const meter = new Meter(budget);
  const proven = yield* withinBudget(prove(position, meter, record), false);
  const { moves, end } = spellOut(position, record.line, (grid) => grid.score() >= record.score);
  return {
    score: end.score(),
    proven: proven || end.isWon(),
    ...(!startsWithTwos(position.fill) && { suits: record.line.suits }),
    moves,
  };
}

/** The most cards that can be settled before a redeal, or when the budget runs out the most found so far. */
export const bestOfRound = (position: Position, budget: Budget = {}): Best =>
  finish(bestInSlices(position, budget));
