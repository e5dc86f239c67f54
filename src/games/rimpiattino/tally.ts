import { NEAPOLITAN } from "../../cards/card.ts";
import { nextDeal } from "../../cards/deal.ts";
import { type Arrangement, headsOf, movesEverySuit, readSuits } from "../../cards/suits.ts";
import { BY_FAMILY, Simulator } from "./simulator.ts";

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

/** Plays `count` numbered deals, from `from` upward and wrapping round, in all 24 arrangements. */
export function tallyDeals(from: number, count: number, suits: Arrangement = BY_FAMILY[0]): Tally {
  const played = BY_FAMILY.indexOf(readSuits(NEAPOLITAN, suits));
  const heads = headsOf(BY_FAMILY[played]);
  const nine = BY_FAMILY.reduce((set, other, i) => set | (Number(movesEverySuit(other, heads)) << i), 0);
  const byWinning = Array<number>(BY_FAMILY.length + 1).fill(0);
  const tally = { deals: count, won: 0, allTurned: 0, byWinning, rescuedByNine: 0, rescuedByAny: 0 };
  const simulator = new Simulator();

  for (let dealt = 0, number = from; dealt < count; dealt++, number = nextDeal(number)) {
    simulator.play(number);
    const { winners, allTurned } = simulator;
    let winning = 0;
    for (let rest = winners; rest !== 0; rest &= rest - 1) winning++;
    if (allTurned & (1 << played)) tally.allTurned++;
    byWinning[winning]++;
    if (winners & (1 << played)) tally.won++;
    else if (winners) {
      tally.rescuedByAny++;
      if (winners & nine) tally.rescuedByNine++;
    }
  }
  return tally;
}
