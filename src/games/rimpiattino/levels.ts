import type { ListedDeal } from "../../engine/game.ts";
import { dealsOfSteps, type Level } from "../../engine/level.ts";

const loadList = async (name: string): Promise<ListedDeal[]> =>
  dealsOfSteps((await import(`./levels/${name}.ts`)).default);

/** Loads one list. Each deal is a Rimpiattino deal with exactly one winning arrangement. */
export const enigmaDeals = (level: Level): Promise<ListedDeal[]> => loadList(level);

/** Rimpiattino's deals that are won within three tries, whatever the first choice. */
export const easyDeals = (): Promise<ListedDeal[]> => loadList("rimpiattino-easy");
