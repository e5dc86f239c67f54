import { CHANCE_OF_WINNING, secondTryShare } from "./exact-odds.ts";
import type { Tally } from "./tally.ts";

/** What `tallyDeals(1, 5_000_000)` returns. */
export const MEASURED: Tally = {
  deals: 5_000_000,
  won: 1_256_969,
  allTurned: 499_874,
  byWinning: [
    26212, 111996, 267136, 459598, 629777, 729992, 730859, 649170, 516270, 367524, 237794, 140232, 74054,
    35335, 15191, 5936, 2003, 697, 171, 39, 11, 2, 1, 0, 0,
  ],
  rescuedByNine: 3_365_310,
  rescuedByAny: 3_716_819,
};

export const sharesOf = ({ deals, won, allTurned, byWinning, rescuedByNine, rescuedByAny }: Tally) => ({
  allTurned: allTurned / deals,
  won: won / deals,
  winnable: 1 - byWinning[0] / deals,
  // After a loss:
  second: secondTryShare(byWinning),
  byNine: rescuedByNine / (deals - won),
  byAny: rescuedByAny / (deals - won),
});

/** The shares that the texts and the docs quote: exact where a sum gives them, and otherwise measured. */
export const quotedShares = () => ({ ...sharesOf(MEASURED), won: CHANCE_OF_WINNING });
