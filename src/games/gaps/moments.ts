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
  /** It leaves `gaps` gaps that take a card. After as many moves the player had `own`. */
  | { readonly kind: "keeps-gaps"; readonly gaps: number; readonly own: number };

/** In place of the move at `index`, a short line did visibly better. */
export interface Moment {
  readonly index: number;
  readonly line: readonly Placement[];
  readonly gain: Gain;
  /** Null if the move was a redeal. */
  readonly cost: Cost | null;
  /** How much it has to teach: above 0 if the player's move put the gain out of sight. */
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

/** What the lines in sight gain over the `played` positions, which go from the player's move to the round's end. */
function* gainsOver(
  played: readonly Position[],
  prospects: readonly Prospect[],
): Generator<Pick<Moment, "line" | "gain">> {
  const own = played
    .slice(0, SIGHT)
    .map((position) => ({ settled: settledCards(position), gaps: liveGaps(position) }));
  const isMissed = (card: Card): boolean => !own.some(({ settled }) => settled.includes(card));

  for (const { position, line, settled } of prospects.slice(1)) {
    const rival = own[Math.min(line.length, own.length) - 1];
    if (settled.length < rival.settled.length) continue;
    const { card } = line[line.length - 1];
    if (settled.length > rival.settled.length && settled.includes(card) && isMissed(card))
      yield { line, gain: { kind: "settles", card } };
    // In a shorter line, one more move would settle it.
    const ready = line.length === SIGHT && readyCards(position).find(isMissed);
    if (ready) yield { line, gain: { kind: "frees", card: ready } };
    const gaps = liveGaps(position);
    if (gaps > rival.gaps && !isWon(position))
      yield { line, gain: { kind: "keeps-gaps", gaps, own: rival.gaps } };
  }
}

/** A card that the player never settled in the round weighs most, unless it is a mere 2. A short line weighs more. */
function weigherOf(played: readonly Position[], after: readonly Prospect[]) {
  const inSight = new Set(after.flatMap(({ settled }) => settled));
  const atEnd = settledCards(played[played.length - 1]);
  const gaps = played.map(liveGaps);

  function worthOf(gain: Gain, moves: number): number {
    if (gain.kind === "keeps-gaps")
      return gaps.slice(moves).some((later) => later >= gain.gaps) ? 0 : 6 + gain.gaps - gain.own;
    if (inSight.has(gain.card)) return 0;
    return (atEnd.includes(gain.card) || rankOf(gain.card) === 2 ? 9 : 15) - Number(gain.kind === "frees");
  }

  return (gain: Gain, moves: number): number => worthOf(gain, moves) - moves;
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
    const weigh = weigherOf(played, after);
    let best: Moment | undefined;
    for (const { line, gain } of gainsOver(played, before)) {
      const weight = weigh(gain, line.length);
      if (best && weight <= best.weight) continue;
      const cost = isCardMove(move) ? costOf(states[index], move, line) : null;
      if (isCardMove(move) ? cost : gain.kind === "settles") best = { index, line, gain, cost, weight };
    }
    if (best) moments.push(best);
    before = after;
    yield;
  }
  return moments;
}
