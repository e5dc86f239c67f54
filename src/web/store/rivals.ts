import type { Game } from "../../engine/game.ts";
import { mergeRivalGames, nameKey, type RivalGame } from "../../engine/rivals.ts";
import { dealHash, type Setup } from "../../engine/setup.ts";
import { RIVAL } from "../../engine/storage/format.ts";
import { decodeRivalGame, encodeRivalGame, type StoredRivalGame } from "../../engine/storage/rival-game.ts";
import type { ItemCache } from "./item-cache.ts";

const dealPrefix = (setup: Setup): string => `${RIVAL}${dealHash(setup)}:`;

export function createRivals(games: readonly Game[], items: ItemCache, nextOrder: () => number) {
  const read = (key: string): StoredRivalGame | null =>
    items.read(key, (data) => decodeRivalGame(games, data));

  return {
    listRivalGames: (setup?: Setup): StoredRivalGame[] =>
      items
        .keys(setup ? dealPrefix(setup) : RIVAL)
        .flatMap((key) => read(key) ?? [])
        .sort((a, b) => b.updated - a.updated),
    /** Returns whether it was news. */
    storeRivalGame(game: RivalGame, updated = nextOrder()): boolean {
      const key = dealPrefix(game.setup) + nameKey(game.name);
      const known = read(key);
      const merged = known ? mergeRivalGames(known, game) : game;
      items.write(key, encodeRivalGame({ ...merged, updated: Math.max(updated, known?.updated ?? 0) }));
      return merged.performance !== known?.performance;
    },
    forgetRival(name: string): void {
      // By key, so that the games which this release cannot read go too.
      for (const key of items.keys(RIVAL))
        if (key.replace(/^\w+:\d+:/, "") === nameKey(name)) items.write(key, undefined);
    },
  };
}
