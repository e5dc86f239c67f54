import type { Game } from "../../engine/game.ts";
import { dealHash } from "../../engine/setup.ts";
import { SAVE } from "../../engine/storage/format.ts";
import { saveKey } from "../../engine/storage/save.ts";
import type { StorageFault, Store } from "../../engine/store.ts";
import { connect, unlessHeldUp } from "./connection.ts";
import { createHistory } from "./history.ts";
import { createItemCache, JOURNAL, type Soon } from "./item-cache.ts";
import { findOldStorage, removeOldStorage } from "./old-storage.ts";
import type { StoreParts } from "./parts.ts";
import { createRivals } from "./rivals.ts";
import { createSaves, LAST } from "./saves.ts";
import { createSettings } from "./settings.ts";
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

export async function openStore(dependencies: StoreDependencies): Promise<BrowserStore> {
  const { games, window, databaseName, now, soon } = dependencies;
  const faults = new Set<StorageFault>();
  const faultListeners: ((fault: StorageFault) => void)[] = [];
  const changeListeners: (() => void)[] = [];
  const onOutsideChange = (): void => changeListeners.forEach((listener) => listener());

  function onFault(fault: StorageFault): void {
    if (faults.has(fault)) return;
    faults.add(fault);
    faultListeners.forEach((listener) => listener(fault));
  }

  const connection = connect(databaseName);
  const items = createItemCache({ window, connection, soon, onFault, onOutsideChange });
  const history = createHistory(items, now);
  const saves = createSaves(games, items, now, soon);
  const settings = createSettings(games, items);
  const rivals = createRivals(games, items);
  const parts: StoreParts = { games, window, connection, items, history, saves, settings, rivals };

  /** Old data is removed only once the database has it in the present format. */
  async function migrate(isDatabaseOpen: boolean): Promise<void> {
    const old = await findOldStorage(parts, isDatabaseOpen);
    if (!old) return;
    (await import("./migration.ts")).takeIn(parts, old);
    onOutsideChange();
    if (isDatabaseOpen && (await items.flush())) await removeOldStorage(parts, old);
  }

  window.addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(JOURNAL)) void items.refresh();
  });
  // A frozen page misses the `storage` event.
  window.addEventListener("visibilitychange", () => document.hidden || items.refresh());

  const opened = items.refresh();
  const isOpen = await unlessHeldUp(opened);
  await migrate(isOpen).catch(() => onFault("storage"));
  if (!isOpen) opened.then(async (isOpenNow) => isOpenNow && migrate(true)).catch(() => onFault("storage"));

  return {
    listSaves: saves.list,
    loadSave: (setup) => saves.load(saveKey(setup)),
    storeSave: (save) => saves.store({ ...save, imported: undefined }),
    loadLastPlayed() {
      const key = items.read(LAST, String);
      return key?.startsWith(SAVE) ? saves.load(key) : null;
    },
    markLastPlayed: (setup) => items.write(LAST, saveKey(setup)),

    loadSettings: settings.load,
    changeSettings(changes) {
      const present = settings.load();
      const isChange = ([name, value]: [string, unknown]): boolean => value !== present[name];
      settings.choose(Object.fromEntries(Object.entries(changes).filter(isChange)));
    },

    nextOrder: history.nextOrder,
    loadHistory: (setup) => history.load(setup && dealHash(setup)),
    addToHistory: history.add,
    clearStatistics: () => history.clear(new Set(saves.list().map(({ setup }) => dealHash(setup)))),

    listRivalGames: rivals.list,
    storeRivalGame: (game) => void rivals.store({ ...game, updated: history.nextOrder() }),
    forgetRival: rivals.forget,

    onOutsideChange: (listener) => void changeListeners.push(listener),
    onFault(listener) {
      faultListeners.push(listener);
      faults.forEach((fault) => listener(fault));
    },

    isAllStored: items.isAllStored,
    exportAll: async () => (await import("./transfer.ts")).exportAll(parts),
    importAll: async (file) =>
      (await import("./transfer.ts")).importAll(parts, file).finally(onOutsideChange),
  };
}
