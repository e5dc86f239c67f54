import { cardOf, rankOf, suitOf } from "../../../../cards/card.ts";
import type { Place, Placement } from "../../../../cards/place.ts";
import { cardMovesOf } from "../../../../engine/session.ts";
import { whereIs } from "../../board.ts";
import { isCardMove } from "../../moves.ts";
import type { ShownVerdict } from "../live-verdict.ts";
import { type GapsTable, wordsOf } from "../table.ts";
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
  const { deck } = table.game.value;
  const idea = ideaOf(table);
  const made = cardMovesOf(table.session.value).length;
  if (!idea) return table.setup.value.stage && made === 0 && !shown ? t.challenge : null;
  if (table.outcome.value === "won") return t.ideas[idea].learnt;
  if (shown?.finding.verdict === "spoilt") return shown.finding.index === 0 ? t.ideas[idea].missed : t.missed;
  if (shown && shown.finding.verdict !== "winnable") return null;
  if (made === 0) return t.ideas[idea].task;

  const card = guidedMove(table, shown)?.card;
  if (!card) return shown && t.goOn;
  if (rankOf(card) === deck.ranks) return t.kingGoesLast;
  const { theCard } = table.i18n.texts.value;
  return t.calls(theCard(deck, cardOf(rankOf(card) + 1, suitOf(card))), theCard(deck, card));
}
