import type { JSX } from "preact";
import { type Card, cardOf, type Deck } from "../../../cards/card.ts";
import type { Fill } from "../position.ts";
import { Face } from "../../../web/parts/face.tsx";
import "./fill-picture.css";

/** A gap between two cards, with what it takes. The neighbour that has no say is dimmed. */
export function FillPicture({ deck, fill }: { deck: Deck; fill: Fill }): JSX.Element {
  const [leftSuit, rightSuit] = [deck.suits[2], deck.suits[3]];
  const face = (card: Card, look: string): JSX.Element => (
    <span class={`miniature ${look}`}>
      <Face deck={deck} card={card} compact />
    </span>
  );
  return (
    <span class="fill-picture" aria-hidden="true">
      {face(cardOf(3, leftSuit), fill === "right" ? "mute" : "")}
      <span class="opening">
        {fill !== "right" && face(cardOf(4, leftSuit), "arriving")}
        {(fill === "right" || fill === "both") && face(cardOf(6, rightSuit), "arriving")}
      </span>
      {face(cardOf(7, rightSuit), fill === "right" || fill === "both" ? "" : "mute")}
    </span>
  );
}
