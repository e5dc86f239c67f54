import type { JSX } from "preact";
import type { Card, Deck } from "../../cards/card.ts";
import { Face } from "./face.tsx";
import "./miniature.css";

/** A small card for pictures: its value over its sign, or beside it within an element of class `upright`. */
export function Miniature({ deck, card, look = "" }: { deck: Deck; card: Card; look?: string }): JSX.Element {
  return (
    <span class={`miniature ${look}`}>
      <Face deck={deck} card={card} compact />
    </span>
  );
}
