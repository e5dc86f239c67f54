import type { Placement } from "../../../cards/place.ts";
import { type Advice, leftUnsettled } from "../advice.ts";
import { type GapsHint, wayBackOf } from "../coach.ts";
import { isAceMove } from "../moves.ts";
import { startsWithTwos } from "../position.ts";
import { reasonOf } from "../reason.ts";
import { cardMoves, type GapsState, moveCard } from "../rules.ts";
import { score } from "../settling.ts";
import { type GapsTable, theCard, wordsOf } from "./table.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

const textsOf = (table: GapsTable) => wordsOf(table, TABLE_TEXTS).hints;

/** The first move of the line, and its reason if one lies in sight. */
function wordMove(table: GapsTable, state: GapsState, { line, verdict }: Advice): string {
  const t = textsOf(table);
  const move = line[0] as Placement;
  const words = t.move(theCard(table, move.card), move);
  if (isAceMove(move) && verdict !== "winnable") return `${words}: ${t.reasons.aces}`;
  const reason = reasonOf(state, line);
  if (!reason) return words;
  if (reason.kind === "settles") return `${words}: ${t.reasons.settles}`;
  const moves = "line" in reason ? reason.line.length : 0;
  return `${words}: ${t.reasons[reason.kind](theCard(table, reason.card), moves)}`;
}

/** Of a card that the player could settle now, and that the advice never does. */
function wordUnsettled(table: GapsTable, state: GapsState, advice: Advice): string {
  const left = leftUnsettled(state, advice);
  const isTempting = cardMoves(state).some(
    (move) => move.card === left?.card && score(moveCard(state, move)) > score(state),
  );
  if (!left || !isTempting) return "";
  const finishedRows = ({ shape }: Pick<Advice, "shape">): number =>
    shape.filter((run) => run === state.deck.ranks - 1).length;
  return textsOf(table).leave(theCard(table, left.card), finishedRows(left) > finishedRows(advice));
}

export function wordHint(table: GapsTable, { advice, finding }: GapsHint): string {
  const t = textsOf(table);
  const state = table.state.value;
  const move = advice.line.length > 0 ? wordMove(table, state, advice) : null;
  if (move && advice.verdict === "winnable") return t.win(move);
  if (state.redeals > 0) {
    const unsettled = wordUnsettled(table, state, advice);
    if (move || unsettled) return `${move ? t.beforeRedeal(move) : t.redeal} ${unsettled}`.trim();
    return t.redealNow(advice.chance, startsWithTwos(state.fill) && advice.shape.includes(0));
  }
  const isLost = advice.verdict === "unwinnable";
  const outlook = finding && wayBackOf(finding) ? t.goBack : isLost ? t.hopeless : t.noWinFound;
  return `${outlook} ${move ? t.settle(move, advice.score - score(state)) : t.nothingToSettle}`;
}
