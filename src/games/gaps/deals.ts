import { type Card, type Deck, FRENCH, NEAPOLITAN } from "../../cards/card.ts";
import { shuffledDeck } from "../../cards/deal.ts";

export type GapsId = "lacune" | "buchi";

export const DECKS: Readonly<Record<GapsId, Deck>> = { lacune: FRENCH, buchi: NEAPOLITAN };

export const dealLayout = (game: GapsId, number: number): Card[] => shuffledDeck(DECKS[game], game, number);
