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
const KINGS = 4;
/** For each arrangement, a byte a row: 8 × its suit, which shifts that suit's byte out of a word of four. */
const SUIT_SHIFTS = Int32Array.from(ARRANGEMENTS, (suits) =>
  [...suits].reduce((shifts, suit, row) => shifts | ((8 * ARRANGEMENTS[0].indexOf(suit)) << (8 * row)), 0),
);
/** For each column and card: 1 in the byte of its suit, if the card belongs in the column. */
const IN_COLUMN = Int32Array.from({ length: WIDTH * CARDS }, (_, i) =>
  i % RANKS === Math.floor(i / CARDS) ? 1 << (8 * Math.floor((i % CARDS) / RANKS)) : 0,
);

// A game is played as one walk: from a card to its own place, and from a king to the next card of the reserve. After
// the last king it goes on along the places past the table, one for each step that it has to spare. So 40 steps end as
// far past the table as cards stay face down, with no branch for the processor to foresee.
// A walker is 128 × (4 × its arrangement + the kings that it has met) + its place.
const STRIDE = 128;
const PLACE_MASK = STRIDE - 1;
const LANE = KINGS * STRIDE;

const HOMES = ARRANGEMENTS.map(headsOf).map((heads) => DECK.map((card) => homeOf(heads, card)));

/** Where a walker goes next, looked up with the card that it finds for its place. Past the table the two are equal. */
const NEXT = Uint16Array.from({ length: ARRANGEMENTS.length * LANE }, (_, walker) => {
  const card = walker & PLACE_MASK;
  if (card >= CARDS) return walker + 1;
  const home = HOMES[Math.floor(walker / LANE)][card];
  if (home !== null) return walker - card + home;
  const kings = (Math.floor(walker / STRIDE) % KINGS) + 1;
  return walker - card + PLACES + kings + (kings < KINGS ? STRIDE : 0);
});

/** One deal at a time, in arrays that each deal uses again. */
class Table {
  /** For each arrangement, the cards that stay face down. */
  readonly faceDown = new Uint8Array(ARRANGEMENTS.length);
  private readonly layout = new Uint8Array(CARDS);
  /** For each place, the bits that turn it into its card. V8 reads a plain array in fewer steps than a typed one. */
  private readonly toCard = Array.from({ length: STRIDE }, () => 0);

  /** Deals, and returns one bit for each arrangement that wins. */
  play(number: number): number {
    const { layout, toCard, faceDown } = this;
    for (let card = 0; card < CARDS; card++) layout[card] = card;
    shuffleInPlace(layout, number, SALT);
    for (let place = 0; place < CARDS; place++) toCard[place] = place ^ layout[place];
    for (let first = 0; first < faceDown.length; first += 4) this.walkFour(first);
    const a = this.inPlaceBySuit(0);
    const b = this.inPlaceBySuit(1);
    const c = this.inPlaceBySuit(2);
    const d = this.inPlaceBySuit(3);
    let winners = 0;
    for (let arrangement = 0; arrangement < faceDown.length; arrangement++) {
      const shifts = SUIT_SHIFTS[arrangement];
      const inPlace =
        ((a >> shifts) + (b >> (shifts >> 8)) + (c >> (shifts >> 16)) + (d >> (shifts >> 24))) & 255;
      // No walk reaches a card that lies in its own place, so the game is won if no others stay face down.
      winners |= Number(inPlace === faceDown[arrangement]) << arrangement;
    }
    return winners;
  }

  /** A byte for each suit: the cards of a row that lie in their own place, if the row takes the suit. */
  private inPlaceBySuit(row: number): number {
    const { layout } = this;
    let counts = 0;
    for (let column = 0; column < WIDTH; column++)
      counts += IN_COLUMN[CARDS * column + layout[row * WIDTH + column]];
    return counts;
  }

  /** Walks four arrangements in step, so that the processor overlaps them. More would not fit its registers. */
  private walkFour(first: number): void {
    const { toCard, faceDown } = this;
    let a = first * LANE + PLACES;
    let b = a + LANE;
    let c = b + LANE;
    let d = c + LANE;
    for (let step = 0; step < CARDS; step++) {
      a = NEXT[a ^ toCard[a & PLACE_MASK]];
      b = NEXT[b ^ toCard[b & PLACE_MASK]];
      c = NEXT[c ^ toCard[c & PLACE_MASK]];
      d = NEXT[d ^ toCard[d & PLACE_MASK]];
    }
    faceDown[first] = (a & PLACE_MASK) - CARDS;
    faceDown[first + 1] = (b & PLACE_MASK) - CARDS;
    faceDown[first + 2] = (c & PLACE_MASK) - CARDS;
    faceDown[first + 3] = (d & PLACE_MASK) - CARDS;
  }
}

/** Plays `count` numbered deals, from `from` upward and wrapping round, in all 24 arrangements. */
export function tallyDeals(from: number, count: number, suits: Arrangement = ARRANGEMENTS[0]): Tally {
  const played = ARRANGEMENTS.indexOf(readSuits(NEAPOLITAN, suits));
  const heads = headsOf(ARRANGEMENTS[played]);
  const nine = ARRANGEMENTS.reduce((set, other, i) => set | (Number(movesEverySuit(other, heads)) << i), 0);
  const byWinning = Array<number>(ARRANGEMENTS.length + 1).fill(0);
  const tally = { deals: count, won: 0, allTurned: 0, byWinning, rescuedByNine: 0, rescuedByAny: 0 };
  const table = new Table();

  for (let dealt = 0, number = from; dealt < count; dealt++, number = nextDeal(number)) {
    const winners = table.play(number);
    let winning = 0;
    for (let rest = winners; rest !== 0; rest &= rest - 1) winning++;
    if (table.faceDown[played] === 0) tally.allTurned++;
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
