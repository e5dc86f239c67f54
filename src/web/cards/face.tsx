import type { JSX } from "preact";
import { type Card, type Deck, rankOf, type Suit, suitOf } from "../../cards/card.ts";
import { suitName } from "../../cards/notation/names.ts";
import { settings } from "../state/settings.ts";
import { drawingOf, inkOf } from "./art.ts";
import { thumbnailOf, type ThumbnailSize } from "./thumbnails.ts";
import "./face.css";

const FRENCH_LETTERS: Partial<Record<number, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

export function Sign({ deck, suit }: { deck: Deck; suit: Suit }): JSX.Element {
  return <span class={`suit-sign ${deck.name} ${suitName(deck, suit, "it")}`} />;
}

interface FaceProps {
  deck: Deck;
  card: Card;
  /** One large value over one large sign, and no drawing. */
  compact: boolean;
  thumbnail?: ThumbnailSize;
}

/** The compact face always lies under the drawing, so a card is never blank while that loads. */
export function Face({ deck, card, compact, thumbnail }: FaceProps): JSX.Element {
  const { fourColours, cornerValues, simpleCards } = settings.value;
  const isFrench = deck.name === "french";
  const value = (isFrench && FRENCH_LETTERS[rankOf(card)]) || rankOf(card);
  const sign = <Sign deck={deck} suit={suitOf(card)} />;
  const drawing = !compact && !simpleCards && drawingOf(deck, card, fourColours);
  return (
    <span
      class={`face ${deck.name}`}
      style={{ color: inkOf(deck, suitOf(card), fourColours) }}
      aria-hidden="true"
    >
      <span class="compact">
        <span data-value={value} />
        {sign}
      </span>
      {drawing && (
        <img
          key={drawing}
          src={thumbnail ? thumbnailOf(drawing, thumbnail) : drawing}
          alt=""
          draggable={false}
        />
      )}
      {drawing && (isFrench || cornerValues) && (
        <span class="corner" data-value={value}>
          {isFrench && sign}
        </span>
      )}
    </span>
  );
}
