import { type Card, type Deck, FRENCH, NEAPOLITAN } from "../../cards/card.ts";
import { shuffledDeck } from "../../cards/deal.ts";

export type GameWithAces = "lacune" | "buchi";
export type GapsId = GameWithAces | "montana";

export const DECKS: Readonly<Record<GapsId, Deck>> = { lacune: FRENCH, buchi: NEAPOLITAN, montana: FRENCH };

/** Montana has Lacune's numbered deals. */
export const dealLayout = (game: GapsId, number: number): Card[] =>
  shuffledDeck(DECKS[game], game === "montana" ? "lacune" : game, number);
