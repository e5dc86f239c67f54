import { cardOf, rankOf, suitOf } from "../../../../cards/card.ts";
import type { Place, Placement } from "../../../../cards/place.ts";
import { cardMovesOf } from "../../../../engine/session.ts";
import { whereIs } from "../../board.ts";
import { isCardMove } from "../../moves.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import type { Told } from "../verdict.ts";
import { ideaOf } from "./progress.ts";

/** The very first endgame is led move by move, since it also teaches how cards move. */
function ledMove(table: GapsTable, told: Told | null): Placement | undefined {
  const isLed = table.setup.value.stage === 1 && told?.finding.verdict === "winnable";
  return isLed ? told.finding.line.find(isCardMove) : undefined;
}

/** The two ends of the move that the tutor asks for. */
export function tutorPointsAt(table: GapsTable, told: Told | null): Place[] {
  const move = told?.about === table.state.value && ledMove(table, told);
  return move ? [whereIs(told.about, move.card), move] : [];
}

/** What an endgame says in place of the usual guidance. */
export function tutorSays(table: GapsTable, told: Told | null): string | null {
  const t = wordsOf(table, TABLE_TEXTS).tutor;
  const { deck } = table.game.value;
  const idea = ideaOf(table);
  const made = cardMovesOf(table.session.value).length;
  if (!idea) return table.setup.value.stage && made === 0 && !told ? t.challenge : null;
  if (table.outcome.value === "won") return t.ideas[idea].learnt;
  if (told?.finding.verdict === "spoilt") return told.finding.index === 0 ? t.ideas[idea].missed : t.missed;
  if (told && told.finding.verdict !== "winnable") return null;
  if (made === 0) return t.ideas[idea].task;

  const card = ledMove(table, told)?.card;
  if (!card) return told && t.goOn;
  if (rankOf(card) === deck.ranks) return t.kingGoesLast;
  const { theCard } = table.i18n.texts.value;
  return t.calls(theCard(deck, cardOf(rankOf(card) + 1, suitOf(card))), theCard(deck, card));
}
