import type { Card, Deck } from "../../cards/card.ts";
import type { GameError } from "../../cards/error.ts";
import { LayoutError } from "../../cards/notation/error.ts";
import { cardName } from "../../cards/names.ts";
import type { LinkError } from "../../engine/link.ts";
import type italian from "./errors.it.ts";

type Texts = typeof italian;

export const ERROR_TEXTS = import.meta.glob<Texts>("./errors.*.ts", { import: "default" });

const MOST_CARDS_NAMED = 6;

function wordLayoutError(texts: Texts, error: LayoutError, deck?: Deck): string {
  const t = texts.layoutErrors;
  const { code, reason, line, gaps, found, expected, doubled, missing } = error;
  const text = error.text ?? "";
  if (code === "too-large" || code === "empty") return t[code];
  if (found && expected)
    return t.otherShape(found.join(", "), expected.join(", "), found.length > expected.length);
  if (reason === "other-game") return t.otherGame(text);
  if (reason === "unclear-position") return t.unclearPosition;
  if (reason && reason in texts.inputErrors) {
    return `${line ? t.atLine(line, text) : ""} ${texts.inputErrors[reason]}`.trim();
  }

  const list = (cards: Card[]): string => {
    const names = cards
      .slice(0, MOST_CARDS_NAMED)
      .map((card) => (deck ? `${cardName(deck, card, texts.language)} (${card})` : card));
    return names.join(", ") + (cards.length > names.length ? `, … (${cards.length})` : "");
  };
  return [
    gaps !== null && t.wrongGaps(gaps),
    code === "unreadable" && t.unreadable(line ?? 1, text),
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
