import type { TryRecord } from "./record.ts";
import type { Save } from "./session.ts";
import type { Settings } from "./settings.ts";
import type { Setup } from "./setup.ts";

/** `storage`: full or refused. `damaged`: something was set aside. `newer`: a later release wrote it. */
export type StorageFault = "storage" | "damaged" | "newer";

/** What the table keeps. Games and settings are read and written at once; no call throws. */
export interface Store {
  /** Of the game with this id, or of all. The latest stored comes first. Open one through `loadSave`. */
  listSaves(game?: string): Save[];
  /** Null unless it is there and every move of it is legal. */
  loadSave(setup: Setup): Save | null;
  storeSave(save: Save): void;
  loadLastPlayed(): Save | null;
  markLastPlayed(setup: Setup): void;

  loadSettings(): Settings;
  changeSettings(changes: Partial<Settings>): void;

  storeRecord(record: TryRecord): void;
  /** Takes back the loss of a try that was left. A try that was played to its end keeps its record. */
  withdrawRecord(record: TryRecord): void;
  loadRecords(): Promise<TryRecord[]>;
  clearRecords(): Promise<void>;

  /** Calls back when another tab, or an import, has changed games or settings. */
  onOutsideChange(listener: () => void): void;
  /** Calls back for each fault, those met before the call included. */
  onFault(listener: (fault: StorageFault) => void): void;
}
