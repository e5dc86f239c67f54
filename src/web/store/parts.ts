import type { Game } from "../../engine/game.ts";
import type { StorageFault } from "../../engine/store.ts";
import type { Database } from "./database.ts";
import type { Saves } from "./saves.ts";
import type { StoredSettings } from "./settings.ts";
import type { Shelf } from "./shelf.ts";

/** The key of the save last played. */
export const LAST = "last";

/** Records on their way to the store of records. */
export const RECORD = "record:";

/** What the store hands to its pieces that load later. */
export interface Parts {
  readonly games: readonly Game[];
  readonly database: Database;
  readonly shelf: Shelf;
  readonly saves: Saves;
  readonly settings: StoredSettings;
  report(fault: StorageFault): void;
}
