import type { History, NewEvent } from "./history.ts";
import type { Save } from "./session.ts";
import type { Settings } from "./settings.ts";
import type { Setup } from "./setup.ts";

/**
 * `storage`: full or refused. `disconnected`: the database is out of reach until a reload.
 * `damaged`: something was set aside. `newer`: a later release wrote it.
 */
export type StorageFault = "storage" | "disconnected" | "damaged" | "newer";

/** Plain data by key. */
export interface Items {
  keys(prefix: string): string[];
  /** Null if there is none, or if `decode` throws. Damage is set aside, and an unknown value left alone. */
  read<T>(key: string, decode: (data: unknown) => T): T | null;
  /** `undefined` removes it. */
  write(key: string, data: unknown): void;
}

/** What the page keeps. Everything is read and written at once, and no call throws. */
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

  /** The time in milliseconds, or more if need be: it is above every order given or imported before. */
  nextOrder(): number;
  /** With a setup, the events of its deal alone, which is quick however long the history is. */
  loadHistory(setup?: Setup): History;
  addToHistory(events: readonly NewEvent[]): void;
  /** A deal that has a save keeps its past, which then counts in no statistics. */
  clearStatistics(): void;

  /** Players, groups and challenges lie here. Their code loads on demand: see `openFacts`. */
  readonly items: Items;

  /** False while something is in memory only, which a reload would lose. */
  isAllStored(): boolean;
  /** Calls back when another tab, or an import, has changed anything. */
  onOutsideChange(listener: () => void): void;
  /** Calls back for each fault, those met before the call included. */
  onFault(listener: (fault: StorageFault) => void): void;
}
