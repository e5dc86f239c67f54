import type { JSX } from "preact";
import cuori from "../../../art/signs/cuori.svg?raw";
import fiori from "../../../art/signs/fiori.svg?raw";
import picche from "../../../art/signs/picche.svg?raw";
import quadri from "../../../art/signs/quadri.svg?raw";
import type { Deck, Suit } from "../../cards/card.ts";
import { suitName } from "../../cards/names.ts";
import "./sign.css";

const outline = (svg: string): string => / d="([^"]+)"/.exec(svg)![1];

const OUTLINES: Partial<Record<Suit, string>> = {
  C: outline(fiori),
  D: outline(quadri),
  H: outline(cuori),
  S: outline(picche),
};

/** A French sign is one outline, in the colour of the text around it. A Neapolitan sign is a picture. */
export function Sign({ deck, suit }: { deck: Deck; suit: Suit }): JSX.Element {
  if (deck.name === "neapolitan") return <span class={`suit-sign ${suitName(deck, suit, "it")}`} />;
  return (
    <svg class="suit-sign" viewBox="0 0 100 100">
      <path d={OUTLINES[suit]} />
    </svg>
  );
}
