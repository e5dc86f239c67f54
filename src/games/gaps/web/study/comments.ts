import type { Place } from "../../../../cards/place.ts";
import type { Wording } from "../../../../kit/texts/index.ts";
import type { Advice } from "../../advice.ts";
import { whereIs } from "../../board.ts";
import { isAceMove, isCardMove, type Line } from "../../moves.ts";
import { isRedealt } from "../../played.ts";
import type { GapsState } from "../../rules.ts";
import type { Ruling } from "../../ruling.ts";
import { fullScore, score } from "../../settling.ts";
import { type GapsTable, theCard } from "../table.ts";
import type { Remark, Review } from "./remarks.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

/** What the viewer says at one position, and the places that it speaks of. */
export interface Comment {
  readonly wording: Wording;
  readonly pointsAt: readonly Place[];
}

/** The two ends of a line's first move. */
const endsOf = (state: GapsState, [move]: Line): Place[] =>
  move && "card" in move ? [whereIs(state, move.card), { row: move.row, place: move.place }] : [];

const firstCardOf = (table: GapsTable, [move]: Line): string | null =>
  move && "card" in move ? theCard(table, move.card) : null;

function wordRemark(table: GapsTable, { played, finding }: Review, remark: Remark): string {
  const t = table.i18n.textsOf(STUDY_TEXTS);
  const { moves, states } = played;
  const number = remark.at + 1 - moves.filter(isAceMove).length;
  const round = isRedealt(played) ? t.round(remark.round) : "";
  const settled = `${round} ${t.settled(remark.settled)}`.trim();

  if (remark.kind === "way-back") {
    const { verdict, line } = remark.wayBack;
    if (verdict === "wrong-aces") return `${settled}. ${t.wrongAces}`;
    return `${settled}; ${t.couldWin}. ${t[verdict](number, firstCardOf(table, line)!)}`;
  }
  const { best, costliest } = remark.review;
  const hopeless = finding.verdict === "never-winnable" && !round ? `${t.neverWinnable} ` : "";
  if (best.score === remark.settled)
    return `${hopeless}${settled}: ${best.proven ? t.wasBest : t.noneBetter}.`;
  const possible =
    best.score === fullScore(states[0].deck) ? t.couldWin : t.possible(best.score, best.proven);
  const better = costliest && firstCardOf(table, costliest.better.line);
  const blame = !costliest
    ? ""
    : "redeal" in moves[remark.at]
      ? t.redealtEarly(better!)
      : t.costliest(number, better);
  return `${hopeless}${settled}; ${possible}. ${blame}`.trim();
}

/** By the index of the position. */
export function commentsOn(table: GapsTable, review: Review): Map<number, Comment> {
  const { moves, states } = review.played;
  const comments = new Map<number, Comment>();
  for (const remark of review.remarks) {
    const better =
      remark.kind === "way-back" ? remark.wayBack.line : (remark.review.costliest?.better.line ?? []);
    comments.set(remark.at, {
      wording: () => wordRemark(table, review, remark),
      pointsAt: better.some(isAceMove) ? [] : endsOf(states[remark.at], better),
    });
    const move = moves[remark.at];
    if (remark.kind !== "way-back" || !remark.cost || !isCardMove(move)) continue;
    const { kind, card, at } = remark.cost;
    comments.set(remark.at + 1, {
      wording: () =>
        table.i18n.textsOf(STUDY_TEXTS).costs[kind](theCard(table, move.card), theCard(table, card)),
      pointsAt: [at],
    });
  }
  return comments;
}

/** The answer to "can it be won from here?". `best` is given where the round is lost but a redeal is left. */
export function commentOnAdvice(
  table: GapsTable,
  state: GapsState,
  { verdict, line }: Ruling,
  best: Advice | null,
): Comment {
  const t = () => table.i18n.textsOf(STUDY_TEXTS).answers;
  if (verdict === "winnable")
    return { wording: () => t().winnable(firstCardOf(table, line)!), pointsAt: endsOf(state, line) };
  if (best)
    return {
      wording: () => t().needsRedeal(best.score - score(state), best.proven),
      pointsAt: endsOf(state, best.line),
    };
  return { wording: () => t()[verdict], pointsAt: [] };
}
