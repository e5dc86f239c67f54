import { type Card, type Deck, rankOf, suitOf } from "../../cards/card.ts";
import { LayoutError } from "../../cards/notation/error.ts";
import { cardName, suitName } from "../../cards/notation/names.ts";
import type { Fill } from "../../games/gaps/position.ts";
import type { Refusal } from "../../play/game.ts";
import type { LinkError } from "../../play/link.ts";
import { language } from "../state/settings.ts";
import type { Wording } from "./index.ts";

export function wordRefusal(deck: Deck, fill: Fill, refusal: Refusal): Wording {
  return (t) => {
    if (!("card" in refusal)) return refusal.code === "dead-gap" ? t.deadGap[fill] : t.refusals[refusal.code];
    const { code, card } = refusal;
    const suit = suitName(deck, suitOf(card), language.value);
    return t.cardRefusals[code]({ the: t.theCard(deck, card), rank: rankOf(card), suit, fill });
  };
}

const MOST_CARDS_NAMED = 6;

/** Without a deck, cards are given in notation. */
export function wordLayoutError({ code, line, text, missing, doubled }: LayoutError, deck?: Deck): Wording {
  const list = (cards: Card[]): string => {
    const names = cards
      .slice(0, MOST_CARDS_NAMED)
      .map((card) => (deck ? `${cardName(deck, card, language.value)} (${card})` : card));
    return names.join(", ") + (cards.length > names.length ? `, … (${cards.length})` : "");
  };
  return ({ layoutErrors: t }) => {
    if (code === "too-large" || code === "empty") return t[code];
    return [
      code === "unreadable" && t.unreadable(line ?? 1, text ?? ""),
      doubled.length > 0 && t.doubled(list(doubled), code === "unreadable" ? null : line),
      missing.length > 0 && t.missing(list(missing)),
    ]
      .filter(Boolean)
      .join(" ");
  };
}

export function wordLinkError({ part, reason }: LinkError): Wording {
  return (t) =>
    t.badLink(part, reason instanceof LayoutError ? wordLayoutError(reason)(t) : t.inputErrors[reason.code]);
}
