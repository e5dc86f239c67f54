import { type Arrangement, arrangementsOf, fits } from "../../cards/suits.ts";
import type { ListedDeal } from "../../engine/game.ts";
import { dealsOfSteps, type Level } from "../../engine/level.ts";
import { dealLayout, DECKS, type GameWithAces } from "./deals.ts";
import { type Fill, startsWithTwos } from "./position.ts";
import { start } from "./rules.ts";

/** The rules that have lists of their own. */
export type ListedFill = Exclude<Fill, "montana" | "addiction">;

export interface LevelDeal {
  readonly deal: number;
  readonly suits: Arrangement;
}

const loadList = async (name: string): Promise<readonly number[]> =>
  (await import(`./levels/${name}.ts`)).default;

/** Whether each 2 that is dealt to a first place is of its row's suit. */
function fitsDealtTwos(game: GameWithAces, { deal, suits }: LevelDeal): boolean {
  const { heads } = start(DECKS[game], dealLayout(game, deal), { fill: "addiction" });
  return fits(suits, heads);
}

/**
 * Loads one list. `montana` takes those of `left`, whose every win is a win there too.
 * So does `addiction`, without the deals where a 2 is locked in the wrong row.
 */
export async function levelDeals(
  game: GameWithAces,
  fill: Fill,
  level: Level,
): Promise<readonly LevelDeal[]> {
  const entries = await loadList(`${game}-${startsWithTwos(fill) ? "left" : fill}-${level}`);
  const orders = arrangementsOf(DECKS[game]);
  let deal = 0;
  const deals = entries.map((entry) => ({
    deal: (deal += Math.floor(entry / orders.length)),
    suits: orders[entry % orders.length],
  }));
  return fill === "addiction" ? deals.filter((listed) => fitsDealtTwos(game, listed)) : deals;
}

/** Loads one of the game Montana's lists, which hold under both of its rules. */
export const montanaDeals = async (level: Level): Promise<readonly ListedDeal[]> =>
  dealsOfSteps(await loadList(`montana-${level}`));
