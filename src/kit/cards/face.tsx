import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Card, type Deck, rankOf, suitOf } from "../../cards/card.ts";
import { inkOf } from "./art.ts";
import { Sign } from "./sign.tsx";
import type { Thumbnail } from "./thumbnails.ts";
import { useArt, useTable } from "../context.ts";
import "./face.css";

const FRENCH_LETTERS: Partial<Record<number, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const COURTS: Partial<Record<number, string>> = { 8: "court fante", 9: "court cavallo", 10: "court re" };

export const valueOn = (deck: Deck, card: Card): string | number =>
  (deck.name === "french" && FRENCH_LETTERS[rankOf(card)]) || rankOf(card);

interface FaceProps {
  deck: Deck;
  card: Card;
  /** One large value over one large sign, and no drawing. */
  compact: boolean;
  thumbnail?: Thumbnail;
}

/** The compact face lies under a drawing that may still be loading, so a card is never blank. */
export function Face({ deck, card, compact, thumbnail }: FaceProps): JSX.Element {
  const art = useArt();
  const { fourColours, cornerValues, simpleCards } = useTable().settings.value;
  const isFrench = deck.name === "french";
  const value = valueOn(deck, card);
  const sign = <Sign deck={deck} suit={suitOf(card)} />;
  const drawing = !compact && !simpleCards && art.drawingOf(deck, card);
  const bitmap = drawing && thumbnail && art.thumbnailOf(drawing, thumbnail);
  // Until a first bitmap comes, the drawing is not shown in its place: the browser would keep it, and be slower.
  const standIn = useRef<string | false | null>(null);
  const picture = bitmap === null ? standIn.current : bitmap || drawing;
  const isLying = bitmap && thumbnail.isLying;
  standIn.current = isLying ? drawing : picture;
  return (
    <span
      class={`face ${deck.name}`}
      style={{ color: inkOf(deck, suitOf(card), fourColours) }}
      data-card={card}
      aria-hidden="true"
    >
      {!bitmap && (
        <span class="compact">
          <span class={isFrench ? undefined : COURTS[rankOf(card)]} data-value={value} />
          {sign}
        </span>
      )}
      {picture && <img class={isLying ? "lying" : undefined} src={picture} alt="" draggable={false} />}
      {picture && (isFrench || cornerValues) && (
        <span class="corner" data-value={value}>
          {isFrench && sign}
        </span>
      )}
    </span>
  );
}

export function Back({ deck, thumbnail }: Pick<FaceProps, "deck" | "thumbnail">): JSX.Element {
  const { artworkOf, thumbnailOf } = useArt();
  const { back } = artworkOf(deck);
  return (
    <img class="back" src={(thumbnail && thumbnailOf(back, thumbnail)) || back} alt="" draggable={false} />
  );
}
