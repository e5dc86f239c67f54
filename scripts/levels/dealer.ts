import { cardsOf, type Deck, rankOf, suitOf } from "../../src/cards/card.ts";
import { hashText, shuffleInPlace } from "../../src/cards/shuffle.ts";

/** Deals by number into one array, for sieving millions of deals. A card is its suit's index × 16 + its rank. */
export class Dealer {
  private readonly fresh: Uint8Array;
  private readonly cards: Uint8Array;
  private readonly salt: number;

  constructor(deck: Deck, series: string) {
    this.fresh = Uint8Array.from(
      cardsOf(deck),
      (card) => deck.suits.indexOf(suitOf(card)) * 16 + rankOf(card),
    );
    this.cards = this.fresh.slice();
    this.salt = hashText(series);
  }

  deal(number: number): Uint8Array {
    this.cards.set(this.fresh);
    return shuffleInPlace(this.cards, number, this.salt);
  }
}
