import type { Advice } from "./advice.ts";
import { chanceOfRedeal } from "./chance.ts";
import type { Coach, WayBack } from "./coach.ts";
import type { Moment } from "./moments.ts";
import { isCardMove } from "./moves.ts";
import { type Played, presentOf, type Round, roundsOf } from "./played.ts";
import { type GapsState, isWon, play } from "./rules.ts";
import { score } from "./settling.ts";
import type { Survey } from "./survey.ts";

export interface RoundReview extends Round, Pick<Survey, "usual"> {
  /** The score at the round's end. */
  readonly settled: number;
  /** Perfect play from the round's start, with the aces as the player placed them. Null if the player won it. */
  readonly perfect: Advice | null;
}

export interface Review {
  readonly played: Played;
  readonly rounds: readonly RoundReview[];
  /** In the order of play. */
  readonly moments: readonly Moment[];
  /** Only where it is proven which move of the last round lost the game, or that the aces did. */
  readonly wayBack: WayBack | null;
}

export interface Reviewers {
  readonly coach: Coach;
  survey(played: Played, round: Round): Promise<Survey>;
  /** With the share of the work that is done, from 0 to 1. */
  onProgress(share: number): void;
}

const MOST_MOMENTS = 3;

/** The solver is asked about so many moments at most, the weightiest first. */
const MOST_TRIALS = 12;

/** How well a round ends: by the chance of winning or, where there is none, by the cards. */
type Outlook = Pick<Advice, "chance" | "score">;

const lead = (one: Outlook, other: Outlook): number => one.chance - other.chance || one.score - other.score;

const outlookOfStopping = (state: GapsState): Outlook => ({
  chance: chanceOfRedeal(state),
  score: score(state),
});

/**
 * The line must lead further than the player got, and no less far than the player's move could.
 * If the gain was still in sight after that move, it must lead further than that too.
 */
async function isConfirmed(coach: Coach, played: Played, { index, line, weight }: Moment): Promise<boolean> {
  const { moves, states } = played;
  const { last } = roundsOf(played).find((round) => index <= round.last)!;
  const better = await coach.advise(line.reduce(play, states[index]));
  if (lead(better, outlookOfStopping(states[last])) <= 0) return false;
  if (!isCardMove(moves[index])) return true;
  const ahead = lead(better, await coach.advise(states[index + 1]));
  return weight > 0 ? ahead >= 0 : ahead > 0;
}

/** Two moments that lie side by side, or miss the same card, would tell one story twice. */
const isAlike = (one: Moment, other: Moment): boolean =>
  Math.abs(one.index - other.index) <= 1 ||
  ("card" in one.gain && "card" in other.gain && one.gain.card === other.gain.card);

/** An earlier round had a redeal to come, so none of its moves lost the game. */
async function wayBackOfLastRound(
  coach: Coach,
  { moves, states }: Played,
  from: number,
): Promise<WayBack | null> {
  const finding = await coach.judge({ moves: moves.slice(from), states: states.slice(from) });
  const isProven = finding.verdict === "spoilt" || finding.verdict === "wrong-aces";
  return isProven && "index" in finding ? { ...finding, index: from + finding.index } : null;
}

export async function reviewGame(played: Played, { coach, survey, onProgress }: Reviewers): Promise<Review> {
  const { states } = played;
  const all = roundsOf(played);
  const rounds: RoundReview[] = [];
  const moments: Moment[] = [];
  const found: Moment[] = [];
  const report = (): void => onProgress((rounds.length + moments.length) / (all.length + MOST_MOMENTS + 1));

  for (const round of all) {
    report();
    const { usual, moments: seen } = await survey(played, round);
    const end = states[round.last];
    const perfect = isWon(end)
      ? null
      : await coach.advise({ ...states[round.first], redeals: 0, acesFixed: true });
    rounds.push({ ...round, settled: score(end), usual, perfect });
    found.push(...seen);
  }

  report();
  const from = all.length > 1 ? all[all.length - 1].first : 0;
  const wayBack = isWon(presentOf(played)) ? null : await wayBackOfLastRound(coach, played, from);
  const rank = ({ index, weight }: Moment): number => (index === wayBack?.index ? Infinity : weight);

  let trials = 0;
  for (const moment of found.sort((one, other) => rank(other) - rank(one))) {
    if (moments.some((kept) => isAlike(kept, moment))) continue;
    if (moments.length === MOST_MOMENTS || trials++ === MOST_TRIALS) break;
    report();
    if (await isConfirmed(coach, played, moment)) moments.push(moment);
  }

  return { played, rounds, moments: moments.sort((one, other) => one.index - other.index), wayBack };
}
