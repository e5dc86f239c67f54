import type { Game } from "../../engine/game.ts";
import type { Store } from "../../engine/store.ts";
import { connect, unlessHeldUp } from "./connection.ts";
import { createHistory } from "./history.ts";
import { createItemCache, JOURNAL, type Soon } from "./item-cache.ts";
import { findOldStorage, format3Keys, removeOldStorage } from "./old-storage.ts";
import { createSaves } from "./saves.ts";
import { createStoredSettings } from "./settings.ts";
import type { Export, ImportReport } from "./transfer.ts";

export interface BrowserStore extends Store {
  exportAll(): Promise<Export>;
  /** Rejects with a `GameError` coded `oversized`, `foreign`, `newer`, `damaged` or `storage`. */
  importAll(file: Blob): Promise<ImportReport>;
}

export interface StoreDependencies {
  readonly games: readonly Game[];
  readonly window: Pick<Window, "localStorage" | "addEventListener">;
  readonly databaseName: string;
  /** Milliseconds since 1970. */
  now(): number;
  /** Chooses the moment at which writes leave the memory. */
  readonly soon: Soon;
}

/** The store as its own modules see it. */
export type StoreParts = ReturnType<typeof createParts>;

function createParts({ games, window, databaseName, now, soon }: StoreDependencies) {
  const connection = connect(databaseName);
  const items = createItemCache(window, connection, soon);
  const saves = createSaves(games, items, now, soon);
  const history = createHistory(items, now, saves.listSaves);
  return {
    games,
    window,
    connection,
    items,
    ...saves,
    ...history,
    ...createStoredSettings(games, items),
  };
}

export async function openStore(dependencies: StoreDependencies): Promise<BrowserStore> {
  const parts = createParts(dependencies);
  const { window, items } = parts;
  const failToMigrate = (): void => items.announceFault("storage");

  /** Old data is removed only once the database has it in the present format. */
  async function migrate(isDatabaseOpen: boolean): Promise<void> {
    const old = await findOldStorage(parts, isDatabaseOpen);
    if (!old && format3Keys(items).length === 0) return;
    const { takeIn, upgradeItems } = await import("./migration.ts");
    if (old) takeIn(parts, old);
    upgradeItems(parts);
    items.announceChange();
    if (old && isDatabaseOpen && (await items.flush())) await removeOldStorage(parts, old);
  }

  window.addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(JOURNAL)) void items.refresh();
  });
  // A frozen page misses the `storage` event.
  window.addEventListener("visibilitychange", () => document.hidden || items.refresh());

  const opened = items.refresh();
  const isOpen = await unlessHeldUp(opened);
  await migrate(isOpen).catch(failToMigrate);
  if (!isOpen) opened.then(async (isOpenNow) => isOpenNow && migrate(true)).catch(failToMigrate);

  return {
    ...parts,
    onOutsideChange: items.onOutsideChange,
    onFault: items.onFault,
    isAllStored: items.isAllStored,
    exportAll: async () => (await import("./transfer.ts")).exportAll(parts),
    importAll: async (file) =>
      (await import("./transfer.ts")).importAll(parts, file).finally(items.announceChange),
  };
}
