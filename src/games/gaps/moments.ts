import { type Card, rankOf } from "../../cards/card.ts";
import type { Placement } from "../../cards/place.ts";
import { type Cost, costOf } from "./cost.ts";
import { isCardMove } from "./moves.ts";
import type { Played, Round } from "./played.ts";
import type { Position } from "./position.ts";
import { cardMoves, isWon, moveCard } from "./rules.ts";
import { liveGaps, type Prospect, prospectsOf, settledCards, SIGHT } from "./sight.ts";
import type { Sliced } from "./solver/meter.ts";

/** What a line gains over the game as it was played. */
export type Gain =
  /** `frees`: the line opens the place where the card settles. */
  | { readonly kind: "settles" | "frees"; readonly card: Card }
  /** It leaves `gaps` gaps that take a card. After as many moves, the player never again had more than `most`. */
  | { readonly kind: "keeps-gaps"; readonly gaps: number; readonly most: number };

/** In place of the move at `index`, a short line did visibly better. */
export interface Moment {
  readonly index: number;
  readonly line: readonly Placement[];
  readonly gain: Gain;
  /** Null if the move was a redeal. */
  readonly cost: Cost | null;
  /** How much it has to teach, beside the other moments of the game. */
  readonly weight: number;
}

/** The cards that one more move would settle. */
const readyCards = (position: Position): Card[] =>
  cardMoves(position)
    .filter((move) => settledCards(moveCard(position, move)).includes(move.card))
    .map(({ card }) => card);

/** Whether the position that `made` moves have led to, by whatever way, has what the moment's line gains. */
export function isGained({ gain, line }: Moment, position: Position, made: number): boolean {
  if (gain.kind === "keeps-gaps") return made >= line.length && liveGaps(position) >= gain.gaps;
  return (gain.kind === "settles" ? settledCards : readyCards)(position).includes(gain.card);
}

/**
 * The lines in sight that do better than the `played` positions, which follow the player's move to the round's end.
 * A card that is still in sight `after` that move has not been missed yet. The plainest lines come first.
 */
function* betterLines(
  before: readonly Prospect[],
  after: readonly Prospect[],
  played: readonly Position[],
): Generator<Pick<Moment, "line" | "gain">> {
  const playedFrom = (moves: number): readonly Position[] => played.slice(Math.min(moves, played.length) - 1);
  const own = played.slice(0, SIGHT).map(settledCards);
  const lead = ({ line, settled }: Prospect): number =>
    settled.length - own[Math.min(line.length, own.length) - 1].length;
  const inSight = new Set([...own.flat(), ...after.flatMap(({ settled }) => settled)]);
  const prospects = before.slice(1).filter((each) => lead(each) >= 0);

  for (const { line, settled } of prospects.filter((each) => lead(each) > 0)) {
    const { card } = line[line.length - 1];
    if (settled.includes(card) && !inSight.has(card)) yield { line, gain: { kind: "settles", card } };
  }
  for (const { line, position } of prospects.filter(({ line }) => line.length === SIGHT)) {
    const card = readyCards(position).find((ready) => !inSight.has(ready));
    if (card) yield { line, gain: { kind: "frees", card } };
  }
  const mostGaps = own.map((_, made) => Math.max(...playedFrom(made + 1).map(liveGaps)));
  for (const { line, position } of prospects) {
    const [gaps, most] = [liveGaps(position), mostGaps[Math.min(line.length, own.length) - 1]];
    if (gaps > most && !isWon(position)) yield { line, gain: { kind: "keeps-gaps", gaps, most } };
  }
}

/** A card that the player never settled in the round weighs most, unless it is a mere 2, and a short line more than a long one. */
function weightOf(gain: Gain, line: readonly Placement[], end: Position): number {
  if (gain.kind === "keeps-gaps") return 3 * (gain.gaps - gain.most) - line.length;
  const isMissed = !settledCards(end).includes(gain.card) && rankOf(gain.card) > 2;
  return (isMissed ? 12 : 6) - line.length;
}

/** The moments of a round by the eye alone, which the solver has yet to confirm. */
export function* momentsInSlices({ moves, states }: Played, { first, last }: Round): Sliced<Moment[]> {
  const moments: Moment[] = [];
  let before = prospectsOf(states[first]);
  for (let index = first; index <= last && index < moves.length; index++) {
    const move = moves[index];
    // A redeal leaves the round as it stands.
    const played = isCardMove(move) ? states.slice(index + 1, last + 1) : [states[last]];
    const after = isCardMove(move) ? prospectsOf(played[0]) : [];
    for (const { line, gain } of betterLines(before, after, played)) {
      const cost = isCardMove(move) ? costOf(states[index], move, line) : null;
      if (isCardMove(move) ? !cost : gain.kind !== "settles") continue;
      moments.push({ index, line, gain, cost, weight: weightOf(gain, line, states[last]) });
      break;
    }
    before = after;
    yield;
  }
  return moments;
}
