import type { ListedDeal } from "../../engine/game.ts";
import { dealsOfSteps, type Level } from "../../engine/level.ts";

const LISTS: Readonly<Record<Level, () => Promise<{ default: readonly number[] }>>> = {
  easy: () => import("./levels/easy.ts"),
  medium: () => import("./levels/medium.ts"),
  hard: () => import("./levels/hard.ts"),
};

/** Loads one list. Each deal is a Rimpiattino deal with exactly one winning arrangement. */
export const enigmaDeals = async (level: Level): Promise<ListedDeal[]> =>
  dealsOfSteps((await LISTS[level]()).default);

/** Rimpiattino's deals that are won within three tries, whatever the first choice. */
export const easyDeals = async (): Promise<ListedDeal[]> =>
  dealsOfSteps((await import("./levels/rimpiattino-easy.ts")).default);
