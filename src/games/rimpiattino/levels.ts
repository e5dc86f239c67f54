import type { ListedDeal } from "../../engine/game.ts";
import type { Level } from "../../engine/level.ts";

const LISTS: Readonly<Record<Level, () => Promise<{ default: readonly number[] }>>> = {
  easy: () => import("./levels/easy.ts"),
  medium: () => import("./levels/medium.ts"),
  hard: () => import("./levels/hard.ts"),
};

function dealsOf({ default: steps }: { default: readonly number[] }): ListedDeal[] {
  let deal = 0;
  return steps.map((step) => ({ deal: (deal += step) }));
}

/** Loads one list. Each deal is a Rimpiattino deal with exactly one winning arrangement. */
export const enigmaDeals = async (level: Level): Promise<ListedDeal[]> => dealsOf(await LISTS[level]());

/** Rimpiattino's deals that are won within three tries, whatever the first choice. */
export const easyDeals = async (): Promise<ListedDeal[]> =>
  dealsOf(await import("./levels/rimpiattino-easy.ts"));
