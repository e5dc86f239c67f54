import { type Layout, suitOf } from "../../src/cards/card.ts";
import { type Arrangement, headsOf } from "../../src/cards/suits.ts";
import type { Try } from "../../src/engine/history.ts";
import { ARRANGEMENTS, winningArrangements } from "../../src/games/rimpiattino/arrangements.ts";
import { rimpiattinoLayout } from "../../src/games/rimpiattino/deals.ts";
import { chainFrom } from "../../src/games/rimpiattino/rings.ts";
import { nextToTry, stillPossible } from "../../src/games/rimpiattino/ruled-out.ts";
import { isKing, PLACES } from "../../src/games/rimpiattino/rules.ts";

const LEAST_WINNING = 12;
const MOST_TRIES = 3;

/** A first try with free rows is a try of one arrangement only if it gives three suits their rows. */
function settlesTheRows(layout: Layout, suits: Arrangement): boolean {
  const reserve = layout.slice(PLACES);
  const turned = reserve
    .flatMap((card) => chainFrom(layout, headsOf(suits), card))
    .map((index) => layout[index]);
  return new Set([...reserve, ...turned].filter((card) => !isKing(card)).map(suitOf)).size >= 3;
}

/** The tries that it takes, if each after the first is the one that "Riprova con altri semi" offers. */
function triesToWin(layout: Layout, first: Arrangement, winning: readonly Arrangement[]): number {
  const lost: Try[] = [];
  for (let suits = first; !winning.includes(suits);) {
    lost.push({ id: suits, try: lost.length + 1, result: "lost", heads: headsOf(suits) });
    suits = nextToTry(stillPossible(layout, lost), headsOf(suits))!;
  }
  return lost.length + 1;
}

/** Half of the arrangements win, and the deal is won by the third try whatever the first choice. */
export function isEasy(layout: Layout): boolean {
  const winning = winningArrangements(layout);
  return (
    winning.length >= LEAST_WINNING &&
    ARRANGEMENTS.every(
      (suits) => settlesTheRows(layout, suits) && triesToWin(layout, suits, winning) <= MOST_TRIES,
    )
  );
}

export function* easyDealsFrom(from: number): Generator<number> {
  for (let deal = from; ; deal++) if (isEasy(rimpiattinoLayout(deal))) yield deal;
}
