import type { Card } from "../../../../cards/card.ts";
import type { Place, Placement } from "../../../../cards/place.ts";
import { cardMovesOf } from "../../../../engine/session.ts";
import { callersOf, whereIs } from "../../board.ts";
import { isCardMove } from "../../moves.ts";
import { startsWithTwos } from "../../position.ts";
import type { ShownVerdict } from "../live-verdict.ts";
import { type GapsTable, theCard, wordsOf } from "../table.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { ideaOf } from "./progress.ts";

/** The very first endgame is guided move by move, since it also teaches how cards move. */
function guidedMove(table: GapsTable, shown: ShownVerdict | null): Placement | undefined {
  const isGuided = table.setup.value.stage === 1 && shown?.finding.verdict === "winnable";
  return isGuided ? shown.finding.line.find(isCardMove) : undefined;
}

/** The two ends of the move that the tutor asks for. */
export function tutorPointsAt(table: GapsTable, shown: ShownVerdict | null): Place[] {
  const move = shown?.position === table.state.value && guidedMove(table, shown);
  return move ? [whereIs(shown.position, move.card), move] : [];
}

/** What an endgame says in place of the usual guidance. */
export function tutorSays(table: GapsTable, shown: ShownVerdict | null): string | null {
  const t = wordsOf(table, TABLE_TEXTS).tutor;
  const { fill } = table.state.value;
  const ideas = startsWithTwos(fill) ? { ...t.ideas, ...t.mirrored } : t.ideas;
  const idea = ideaOf(table);
  const made = cardMovesOf(table.session.value).length;
  if (!idea) return table.setup.value.stage && made === 0 && !shown ? t.challenge : null;
  if (table.outcome.value === "won") return ideas[idea].learnt;
  if (shown?.finding.verdict === "spoilt") return shown.finding.index === 0 ? ideas[idea].missed : t.missed;
  if (shown && shown.finding.verdict !== "winnable") return null;
  if (made === 0) return ideas[idea].task;

  const card = guidedMove(table, shown)?.card;
  if (!card) return shown && t.goOn;
  const the = (named: Card): string => theCard(table, named);
  const [caller] = callersOf(table.state.value, card);
  if (startsWithTwos(fill)) return caller ? t.follows(the(caller), the(card)) : t.twoGoesFirst(the(card));
  return caller ? t.calls(the(caller), the(card)) : t.kingGoesLast;
}
