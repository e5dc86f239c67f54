import type { JSX } from "preact";
import { type Card, type Deck, rankOf, suitOf } from "../../cards/card.ts";
import { settings } from "../state/settings.ts";
import { BACK, drawingOf, inkOf } from "./art.ts";
import { Sign } from "./sign.tsx";
import { thumbnailOf, type ThumbnailSize } from "./thumbnails.ts";
import "./face.css";

const FRENCH_LETTERS: Partial<Record<number, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

interface FaceProps {
  deck: Deck;
  card: Card;
  /** One large value over one large sign, and no drawing. */
  compact: boolean;
  thumbnail?: ThumbnailSize;
}

/** The compact face lies under a drawing that may still be loading, so a card is never blank. */
export function Face({ deck, card, compact, thumbnail }: FaceProps): JSX.Element {
  const { fourColours, cornerValues, simpleCards } = settings.value;
  const isFrench = deck.name === "french";
  const value = (isFrench && FRENCH_LETTERS[rankOf(card)]) || rankOf(card);
  const sign = <Sign deck={deck} suit={suitOf(card)} />;
  const drawing = !compact && !simpleCards && drawingOf(deck, card, fourColours);
  const bitmap = drawing && thumbnail && thumbnailOf(drawing, thumbnail);
  return (
    <span
      class={`face ${deck.name}`}
      style={{ color: inkOf(deck, suitOf(card), fourColours) }}
      data-card={card}
      aria-hidden="true"
    >
      {!bitmap && (
        <span class="compact">
          <span data-value={value} />
          {sign}
        </span>
      )}
      {drawing && <img key={drawing} src={bitmap || drawing} alt="" draggable={false} />}
      {drawing && (isFrench || cornerValues) && (
        <span class="corner" data-value={value}>
          {isFrench && sign}
        </span>
      )}
    </span>
  );
}

export function Back({ thumbnail }: Pick<FaceProps, "thumbnail">): JSX.Element {
  return (
    <img class="back" src={(thumbnail && thumbnailOf(BACK, thumbnail)) ?? BACK} alt="" draggable={false} />
  );
}
