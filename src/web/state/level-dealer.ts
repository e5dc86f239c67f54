import { turnOf, localDay } from "../../engine/daily.ts";
import type { Game, Options } from "../../engine/game.ts";
import type { Level } from "../../engine/level.ts";
import { dealHash, listedSetup, type Setup } from "../../engine/setup.ts";
import type { Dependencies } from "./dependencies.ts";

/** A level's list also gives its daily deals, and those of the coming days must stay a surprise. */
const DAYS_SPARED = 100;

/** Deals from the lists of levels, avoiding those that the player has met. */
export function createLevelDealer({ store, clock, random }: Dependencies) {
  return async function dealOfLevel(game: Game, level: Level, options: Options): Promise<Setup> {
    const deals = await game.lists.deals(level, options);
    const saved = new Set(store.listSaves(game.id).map(({ setup }) => dealHash(setup)));

    const spared = Math.min(DAYS_SPARED, deals.length - 1);
    const room = deals.length - spared;
    const first = turnOf(localDay(clock.now()), deals.length) + spared;
    const start = random();
    const candidate = (step: number): Setup =>
      listedSetup(game, deals[(first + ((start + step) % room)) % deals.length], level, options);
    for (let step = 0; step < room; step++) {
      const setup = candidate(step);
      if (!saved.has(dealHash(setup)) && store.loadHistory(setup).length === 0) return setup;
    }
    return candidate(0);
  };
}
