import { NEAPOLITAN } from "../../src/cards/card.ts";
import type { Level } from "../../src/engine/level.ts";
import { ARRANGEMENTS } from "../../src/games/rimpiattino/arrangements.ts";
import { rimpiattinoLayout, SERIES } from "../../src/games/rimpiattino/deals.ts";
import { levelOf, LONGEST_RING } from "../../src/games/rimpiattino/enigma/level-of.ts";
import { PLACES, WIDTH } from "../../src/games/rimpiattino/rules.ts";
import { Dealer } from "./dealer.ts";

// A set of arrangements has a bit for each.
const ALL = 2 ** ARRANGEMENTS.length - 1;
/** By suit × 4 + row: the arrangements that give the suit that row. */
const GIVING = Int32Array.from({ length: 16 }, (_, i) =>
  ARRANGEMENTS.reduce(
    (set, suits, bit) => set | (Number(suits[i & 3] === NEAPOLITAN.suits[i >> 2]) << bit),
    0,
  ),
);

/**
 * Those of `open` under which the chain that has come from `start` to `place` closes within `more` further cards.
 * A ring is followed from its first place only.
 */
function closing(cards: Uint8Array, start: number, place: number, open: number, more: number): number {
  const column = (cards[place] & 15) - 1;
  if (column === WIDTH) return 0;
  const suit = (cards[place] >> 4) * 4;
  let closed = 0;
  for (let row = 3, home = 3 * WIDTH + column; home >= start; row--, home -= WIDTH) {
    const giving = open & GIVING[suit + row];
    if (giving === 0 || home === place) continue;
    if (home === start) closed |= giving;
    else if (more > 0) closed |= closing(cards, start, home, giving, more - 1);
  }
  return closed;
}

function leavesOneOpen(cards: Uint8Array, longestRing: number): boolean {
  let open = ALL;
  for (let start = 0; start < PLACES; start++) open &= ~closing(cards, start, start, open, longestRing - 1);
  return open !== 0 && (open & (open - 1)) === 0;
}

const COLUMNS = Uint8Array.from({ length: PLACES }, (_, place) => place % WIDTH);
const ROWS = Uint8Array.from({ length: PLACES }, (_, place) => Math.floor(place / WIDTH));

/** `leavesOneOpen` for rings of two cards, with no branch to mispredict: an easy list takes 200 million deals. */
function pairsLeaveOneOpen(cards: Uint8Array, sent: Int32Array): boolean {
  // By two columns: the arrangements under which some card of the first belongs in a given place of the second.
  sent.fill(0);
  let ruledOut = 0;
  for (let place = 0; place < PLACES; place++) {
    const rank = (cards[place] & 15) - 1;
    const suit = (cards[place] >> 4) * 4;
    const column = COLUMNS[place];
    for (let rows = sent[rank * WIDTH + column]; rows; rows &= rows - 1) {
      const row = 31 - Math.clz32(rows & -rows);
      ruledOut |= GIVING[suit + row] & GIVING[(cards[row * WIDTH + rank] >> 4) * 4 + ROWS[place]];
    }
    sent[column * WIDTH + rank] |= Number(rank < WIDTH) << ROWS[place];
  }
  const open = ALL & ~ruledOut;
  return open !== 0 && (open & (open - 1)) === 0;
}

/** Every Enigma of a level, from deal `from` upward. */
export function* enigmasOf(level: Level, from: number): Generator<number> {
  const dealer = new Dealer(NEAPOLITAN, SERIES);
  const sent = new Int32Array(NEAPOLITAN.ranks * WIDTH);
  for (let deal = from; ; deal++) {
    const cards = dealer.deal(deal);
    const likely =
      level === "easy" ? pairsLeaveOneOpen(cards, sent) : leavesOneOpen(cards, LONGEST_RING[level]);
    if (likely && levelOf(rimpiattinoLayout(deal)) === level) yield deal;
  }
}
