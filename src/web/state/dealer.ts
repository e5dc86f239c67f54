import { turnOf, localDay } from "../../engine/daily.ts";
import type { Game, ListedDeal, Options } from "../../engine/game.ts";
import type { Level } from "../../engine/level.ts";
import { dealHash, listedSetup, rulesKey, type Setup } from "../../engine/setup.ts";
import type { Surroundings } from "./dependencies.ts";

/** A level's list also gives its daily deals, and those of the coming days must stay a surprise. */
const DAYS_SPARED = 100;

/** Deals from the lists of levels, avoiding those that the player has met. */
export function createDealer({ store, clock, random }: Surroundings) {
  /** The records are read once. What is played after that is among the saves. */
  let recorded: Promise<Set<number>> | undefined;
  /** Even an import that has been made before would put the deal off to the next frame. */
  const lists = new Map<string, readonly ListedDeal[]>();

  return async function dealOfLevel(game: Game, level: Level, options: Options): Promise<Setup> {
    recorded ??= store.loadRecords().then((records) => new Set(records.map(({ deal }) => deal)));
    const key = `${game.id} ${level} ${rulesKey(game, options)}`;
    const [deals, met] = await Promise.all([lists.get(key) ?? game.levels!.deals(level, options), recorded]);
    lists.set(key, deals);
    for (const { setup } of store.listSaves(game.id)) met.add(dealHash(setup));

    const spared = Math.min(DAYS_SPARED, deals.length - 1);
    const room = deals.length - spared;
    const first = turnOf(localDay(clock.now()), deals.length) + spared;
    const start = random();
    const candidate = (step: number): Setup =>
      listedSetup(game, deals[(first + ((start + step) % room)) % deals.length], level, options);
    for (let step = 0; step < room; step++) {
      const setup = candidate(step);
      if (!met.has(dealHash(setup))) return setup;
    }
    return candidate(0);
  };
}
