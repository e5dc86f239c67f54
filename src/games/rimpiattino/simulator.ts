import { cardsOf, NEAPOLITAN, rankOf, suitOf } from "../../cards/card.ts";
import { hashText, shuffleInPlace } from "../../cards/shuffle.ts";
import type { Arrangement } from "../../cards/suits.ts";
import { ARRANGEMENTS } from "./arrangements.ts";
import { SERIES } from "./deals.ts";
import { PLACES, WIDTH } from "./rules.ts";

// Plays millions of deals for the odds. It trades plainness for speed; tally.test.ts holds it to the plain rules.

// Here a card is the byte 4 × rank + suit, and a place is 4 × column + row. A word holds one column.
const SUITS = NEAPOLITAN.suits;
const DECK = Uint8Array.from(cardsOf(NEAPOLITAN), (card) => 4 * rankOf(card) + SUITS.indexOf(suitOf(card)));
const CARDS = DECK.length;
const PLACE_OF = Uint8Array.from({ length: PLACES }, (_, i) => 4 * (1 + (i % WIDTH)) + Math.floor(i / WIDTH));
const SALT = hashText(SERIES);
const EACH_BYTE = 0x01010101;

// The arrangements fall into six families of four. The first of a family has suit 0 in row 0, and the others are that
// one with every row number XORed by 1, 2 or 3. So four games can be played on one map.
const FIRSTS = ARRANGEMENTS.filter((suits) => suits[0] === SUITS[0]);
const FAMILIES = FIRSTS.length;
/** At 4 × family + suit: the suit's row in the first of the family. That of suit 3 is the XOR of those of 1 and 2. */
const ROW_OF = Uint8Array.from(FIRSTS.flatMap((suits) => SUITS.map((suit) => suits.indexOf(suit))));

/** The arrangements in the order of their families. */
export const BY_FAMILY: readonly Arrangement[] = FIRSTS.flatMap((suits) =>
  SUITS.map((_, flip) => SUITS.map((_, row) => suits[row ^ flip]).join("")),
);

// A game is a walk on a map, which leads from each place to the place where the card found there belongs.
// The map holds four copies of the rows, each with one reserve card in an extra column 0. A king belongs in
// "column 10", which is column 0 of the next copy, so the walk goes on with the next reserve card.
// After the fourth king it runs along a tail, one column a step. Every walk takes 40 steps, so the distance
// that it covers on the tail is the number of cards left face down, and the loop needs no branch.
const MAP_BYTES = 256;
const COLUMNS = 1 + WIDTH;
const COPY_BYTES = 4 * COLUMNS;
const NEXT_COPY = COPY_BYTES * EACH_BYTE;
const TAIL = 4 * COPY_BYTES;
/** The tail counts up to 23. That misjudges a game only if 23 cards are dealt into their own places: 1 deal in 10²². */
const TAIL_END = MAP_BYTES - 4;

/** One bit for each byte that is zero, in a word of bytes under 128. The product gathers the four bits at the top. */
const zeroBytes = (word: number): number =>
  Math.imul(((0x80808080 - word) >> 7) & EACH_BYTE, 0x10204080) >>> 28;

/** Plays a numbered deal in all its arrangements, in arrays that each deal uses again. */
export class Simulator {
  /** One bit for each arrangement that wins, in the order of `BY_FAMILY`. */
  winners = 0;
  /** Those of them that leave no card for the last chance. */
  allTurned = 0;
  private readonly layout = new Uint8Array(CARDS);
  private readonly columns = new Int32Array(COLUMNS);
  private readonly cardAt = new Uint8Array(this.columns.buffer);
  private readonly mapColumns = new Int32Array(MAP_BYTES / 4);
  /** V8 reads a DataView in fewer steps than a typed array. */
  private readonly map = new DataView(this.mapColumns.buffer);
  /** For each family, a byte for each arrangement: the cards dealt into their own places. No walk reaches those. */
  private readonly inPlace = new Int32Array(FAMILIES);

  constructor() {
    for (let at = TAIL; at < MAP_BYTES; at++) this.map.setUint8(at, Math.min((at & ~3) + 4, TAIL_END));
  }

  play(number: number): void {
    this.deal(number);
    this.winners = this.allTurned = 0;
    for (let family = 0; family < FAMILIES; family++) {
      this.drawMap(family);
      const faceDown = this.walkFour();
      this.winners |= zeroBytes(faceDown ^ this.inPlace[family]) << (4 * family);
      this.allTurned |= zeroBytes(faceDown) << (4 * family);
      this.inPlace[family] = 0;
    }
  }

  private deal(number: number): void {
    const { layout, cardAt, inPlace } = this;
    layout.set(DECK);
    shuffleInPlace(layout, number, SALT);
    for (let i = 0; i < PLACES; i++) {
      const place = PLACE_OF[i];
      const card = layout[i];
      cardAt[place] = card;
      if ((card ^ place) > 3) continue;
      for (let family = 0; family < FAMILIES; family++)
        inPlace[family] += 1 << (8 * (ROW_OF[4 * family + (card & 3)] ^ (place & 3)));
    }
  }

  private drawMap(family: number): void {
    const { columns, layout, mapColumns } = this;
    // The bits by which suits 1 and 2 change, to become their rows.
    const one = ROW_OF[4 * family + 1] ^ 1;
    const two = ROW_OF[4 * family + 2] ^ 2;
    for (let column = 1; column < COLUMNS; column++) {
      const cards = columns[column];
      const homes = cards ^ Math.imul(cards & EACH_BYTE, one) ^ Math.imul((cards >> 1) & EACH_BYTE, two);
      mapColumns[column] = homes;
      mapColumns[column + COLUMNS] = homes + NEXT_COPY;
      mapColumns[column + 2 * COLUMNS] = homes + 2 * NEXT_COPY;
      mapColumns[column + 3 * COLUMNS] = homes + 3 * NEXT_COPY;
    }
    for (let copy = 0; copy < 4; copy++) {
      const card = layout[PLACES + copy];
      const home = (card & ~3) + ROW_OF[4 * family + (card & 3)] + COPY_BYTES * copy;
      mapColumns[COLUMNS * copy] = Math.imul(home, EACH_BYTE);
    }
  }

  /** Walks a family in step, so that the processor overlaps its games. Returns a byte each: the cards left face down. */
  private walkFour(): number {
    const { map } = this;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let step = 0; step < CARDS; step++) {
      a = map.getUint8(a);
      b = map.getUint8(b ^ 1);
      c = map.getUint8(c ^ 2);
      d = map.getUint8(d ^ 3);
    }
    const ends = a | (b << 8) | (c << 16) | (d << 24);
    return ((ends - TAIL * EACH_BYTE) >> 2) & (63 * EACH_BYTE);
  }
}
