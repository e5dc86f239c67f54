import { cardsOf, NEAPOLITAN } from "../../cards/card.ts";
import { nextDeal } from "../../cards/deal.ts";
import { hashText, shuffleInPlace } from "../../cards/shuffle.ts";
import { type Arrangement, headsOf, movesEverySuit, readSuits } from "../../cards/suits.ts";
import { ARRANGEMENTS } from "./arrangements.ts";
import { SERIES } from "./deals.ts";
import { homeOf } from "./rings.ts";
import { PLACES, WIDTH } from "./rules.ts";

/** Counts of deals. All but `deals` and `byWinning` are about one arrangement of the suits. */
export interface Tally {
  readonly deals: number;
  /** Won, the last chance included. */
  readonly won: number;
  /** Won with no card left for the last chance. */
  readonly allTurned: number;
  /** The deals that have 0, 1 … 24 winning arrangements. */
  readonly byWinning: number[];
  /** Lost, but won by one of the nine arrangements that move every suit. */
  readonly rescuedByNine: number;
  /** Lost, but won by one of the other 23. */
  readonly rescuedByAny: number;
}

// Here a card is its index in the fresh deck, and an arrangement its index among the 24.
const DECK = cardsOf(NEAPOLITAN);
const SALT = hashText(SERIES);
const CARDS = DECK.length;
const RANKS = NEAPOLITAN.ranks;
const FRESH_DECK = Uint8Array.from(DECK.keys());
/** Where kings "go". A king is kept there, so a chain that has ended stays ended. */
const THRONE = CARDS;
const HOMES = Uint8Array.from(
  ARRANGEMENTS.flatMap((suits) => DECK.map((card) => homeOf(headsOf(suits), card) ?? THRONE)),
);
const IS_PLACE = Uint8Array.from({ length: THRONE + 1 }, (_, home) => Number(home !== THRONE));
const ROW_SUITS = Uint8Array.from(ARRANGEMENTS.join(""), (suit) => ARRANGEMENTS[0].indexOf(suit));

const table = new Uint8Array(CARDS + 1).fill(RANKS - 1);
const layout = table.subarray(0, CARDS);
/** For each row and suit: the cards that lie in their own place, if the row takes the suit. */
const inPlaceBySuit = new Uint8Array(16);

function dealTable(number: number): void {
  layout.set(FRESH_DECK);
  shuffleInPlace(layout, number, SALT);
  inPlaceBySuit.fill(0);
  for (let index = 0; index < PLACES; index++) {
    const card = table[index];
    if (card % RANKS === index % WIDTH) inPlaceBySuit[((index / WIDTH) | 0) * 4 + ((card / RANKS) | 0)]++;
  }
}

function countInPlace(arrangement: number): number {
  let count = 0;
  for (let row = 0; row < 4; row++) count += inPlaceBySuit[row * 4 + ROW_SUITS[arrangement * 4 + row]];
  return count;
}

/** Follows the reserve's four chains in step: the processor overlaps them, and has one branch to foresee. */
function countTurned(arrangement: number): number {
  const homes = arrangement * CARDS;
  let a = PLACES;
  let b = PLACES + 1;
  let c = PLACES + 2;
  let d = PLACES + 3;
  for (let turned = 0; ;) {
    a = HOMES[homes + table[a]];
    b = HOMES[homes + table[b]];
    c = HOMES[homes + table[c]];
    d = HOMES[homes + table[d]];
    const moving = IS_PLACE[a] + IS_PLACE[b] + IS_PLACE[c] + IS_PLACE[d];
    if (moving === 0) return turned;
    turned += moving;
  }
}

/** Plays `count` numbered deals, from `from` upward and wrapping round, in all 24 arrangements. */
export function tallyDeals(from: number, count: number, suits: Arrangement = ARRANGEMENTS[0]): Tally {
  const played = ARRANGEMENTS.indexOf(readSuits(NEAPOLITAN, suits));
  const heads = headsOf(ARRANGEMENTS[played]);
  const nine = ARRANGEMENTS.reduce((set, other, i) => set | (Number(movesEverySuit(other, heads)) << i), 0);
  const byWinning = Array<number>(ARRANGEMENTS.length + 1).fill(0);
  const tally = { deals: count, won: 0, allTurned: 0, byWinning, rescuedByNine: 0, rescuedByAny: 0 };

  for (let dealt = 0, number = from; dealt < count; dealt++, number = nextDeal(number)) {
    dealTable(number);
    let winners = 0;
    let winning = 0;
    for (let arrangement = 0; arrangement < ARRANGEMENTS.length; arrangement++) {
      const turned = countTurned(arrangement);
      // No chain reaches a card that lies in its own place, so the two counts never overlap.
      const won = Number(turned + countInPlace(arrangement) === PLACES);
      winners |= won << arrangement;
      winning += won;
      if (arrangement === played && turned === PLACES) tally.allTurned++;
    }
    byWinning[winning]++;
    if (winners & (1 << played)) tally.won++;
    else if (winners) {
      tally.rescuedByAny++;
      if (winners & nine) tally.rescuedByNine++;
    }
  }
  return tally;
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    deals: a.deals + b.deals,
    won: a.won + b.won,
    allTurned: a.allTurned + b.allTurned,
    byWinning: a.byWinning.map((deals, winning) => deals + b.byWinning[winning]),
    rescuedByNine: a.rescuedByNine + b.rescuedByNine,
    rescuedByAny: a.rescuedByAny + b.rescuedByAny,
  };
}
