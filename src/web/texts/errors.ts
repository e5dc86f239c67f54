import type { Card, Deck } from "../../cards/card.ts";
import type { GameError } from "../../cards/error.ts";
import { LayoutError } from "../../cards/notation/error.ts";
import { cardName } from "../../cards/notation/names.ts";
import type { LinkError } from "../../engine/link.ts";
import type italian from "./errors.it.ts";

type Texts = typeof italian;

export const ERROR_TEXTS = import.meta.glob<Texts>("./errors.*.ts", { import: "default" });

const MOST_CARDS_NAMED = 6;

function wordLayoutError(
  texts: Texts,
  { code, line, text, missing, doubled }: LayoutError,
  deck?: Deck,
): string {
  const t = texts.layoutErrors;
  const list = (cards: Card[]): string => {
    const names = cards
      .slice(0, MOST_CARDS_NAMED)
      .map((card) => (deck ? `${cardName(deck, card, texts.language)} (${card})` : card));
    return names.join(", ") + (cards.length > names.length ? `, … (${cards.length})` : "");
  };
  if (code === "too-large" || code === "empty") return t[code];
  return [
    code === "unreadable" && t.unreadable(line ?? 1, text ?? ""),
    doubled.length > 0 && t.doubled(list(doubled), code === "unreadable" ? null : line),
    missing.length > 0 && t.missing(list(missing)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Without a deck, cards are given in notation. */
export const wordError = (t: Texts, error: GameError, deck?: Deck): string =>
  (error instanceof LayoutError ? wordLayoutError(t, error, deck) : t.inputErrors[error.code]) ||
  error.message;

export const wordLinkError = (t: Texts, { part, reason }: LinkError): string =>
  t.badLink(part, wordError(t, reason));
