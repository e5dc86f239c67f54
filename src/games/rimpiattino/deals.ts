import { type Card, NEAPOLITAN } from "../../cards/card.ts";
import { shuffledDeck } from "../../cards/deal.ts";

export const SERIES = "rimpiattino";

export const rimpiattinoLayout = (number: number): Card[] => shuffledDeck(NEAPOLITAN, SERIES, number);
