import type { Game } from "../../engine/game.ts";
import type { Connection } from "./connection.ts";
import type { StoredHistory } from "./history.ts";
import type { ItemCache } from "./item-cache.ts";
import type { HasLocalStorage } from "./local-storage.ts";
import type { StoredRivals } from "./rivals.ts";
import type { StoredSaves } from "./saves.ts";
import type { StoredSettings } from "./settings.ts";

/** What the store hands to its modules that load on demand. */
export interface StoreParts {
  readonly games: readonly Game[];
  readonly window: HasLocalStorage;
  readonly connection: Connection;
  readonly items: ItemCache;
  readonly history: StoredHistory;
  readonly saves: StoredSaves;
  readonly settings: StoredSettings;
  readonly rivals: StoredRivals;
}
