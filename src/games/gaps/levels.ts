import { type Arrangement, arrangementsOf } from "../../cards/suits.ts";
import type { Level } from "../../engine/level.ts";
import { DECKS, type GapsId } from "./deals.ts";
import { type Fill, startsWithTwos } from "./position.ts";

/** The rules that have lists of their own. */
export type ListedFill = Exclude<Fill, "montana" | "addiction">;

export interface LevelDeal {
  readonly deal: number;
  readonly suits: Arrangement;
}

type Lists = Record<Level, () => Promise<{ default: readonly number[] }>>;

// Spelled out, since the compiler builds only the modules that it sees named.
const LISTS: Readonly<Record<GapsId, Record<ListedFill, Lists>>> = {
  lacune: {
    right: {
      easy: () => import("./levels/lacune-right-easy.ts"),
      medium: () => import("./levels/lacune-right-medium.ts"),
      hard: () => import("./levels/lacune-right-hard.ts"),
    },
    left: {
      easy: () => import("./levels/lacune-left-easy.ts"),
      medium: () => import("./levels/lacune-left-medium.ts"),
      hard: () => import("./levels/lacune-left-hard.ts"),
    },
    both: {
      easy: () => import("./levels/lacune-both-easy.ts"),
      medium: () => import("./levels/lacune-both-medium.ts"),
      hard: () => import("./levels/lacune-both-hard.ts"),
    },
  },
  buchi: {
    right: {
      easy: () => import("./levels/buchi-right-easy.ts"),
      medium: () => import("./levels/buchi-right-medium.ts"),
      hard: () => import("./levels/buchi-right-hard.ts"),
    },
    left: {
      easy: () => import("./levels/buchi-left-easy.ts"),
      medium: () => import("./levels/buchi-left-medium.ts"),
      hard: () => import("./levels/buchi-left-hard.ts"),
    },
    both: {
      easy: () => import("./levels/buchi-both-easy.ts"),
      medium: () => import("./levels/buchi-both-medium.ts"),
      hard: () => import("./levels/buchi-both-hard.ts"),
    },
  },
};

/** Loads one list. `montana` takes those of `left`, whose every win is a win there too. */
export async function levelDeals(game: GapsId, fill: Fill, level: Level): Promise<readonly LevelDeal[]> {
  const { default: entries } = await LISTS[game][startsWithTwos(fill) ? "left" : fill][level]();
  const orders = arrangementsOf(DECKS[game]);
  let deal = 0;
  return entries.map((entry) => ({
    deal: (deal += Math.floor(entry / orders.length)),
    suits: orders[entry % orders.length],
  }));
}
