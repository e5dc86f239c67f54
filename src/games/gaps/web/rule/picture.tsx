import type { JSX } from "preact";
import { type Card, cardOf, type Deck } from "../../../../cards/card.ts";
import { useTable } from "../../../../kit/context.ts";
import { type Fill, startsWithTwos } from "../../position.ts";
import { Miniature } from "../../../../kit/cards/miniature.tsx";
import "./picture.css";

/** The rules with no aces are offered as the game Montana. */
export const SHOWN_FILLS: readonly Fill[] = ["right", "left", "both"];

/** A gap with what it takes, between its neighbours. One that has no say is dimmed. */
export function RulePicture({ deck, fill }: { deck: Deck; fill: Fill }): JSX.Element {
  const [, , first, second] = deck.suits;
  const face = (card: Card, look = ""): JSX.Element => (
    <Miniature key={card} deck={deck} card={card} look={look} />
  );
  const arriving = {
    right: [cardOf(6, second)],
    left: [cardOf(4, first)],
    both: [cardOf(4, first), cardOf(6, second)],
    montana: deck.suits.map((suit) => cardOf(2, suit)),
    addiction: deck.suits.map((suit) => cardOf(2, suit)),
  }[fill];
  return (
    <span class={`rule-picture ${useTable().isUpright.value ? "upright" : ""}`} aria-hidden="true">
      {!startsWithTwos(fill) && face(cardOf(3, first), fill === "right" ? "mute" : "")}
      <span class="opening" data-cards={arriving.length}>
        {arriving.map((card) => face(card, "arriving"))}
      </span>
      {face(cardOf(7, second), fill === "right" || fill === "both" ? "" : "mute")}
    </span>
  );
}
