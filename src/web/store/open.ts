import { hashText } from "../../cards/shuffle.ts";
import type { Game } from "../../engine/game.ts";
import type { KeptRecord } from "../../engine/storage/records.ts";
import type { StorageFault, Store } from "../../engine/store.ts";
import { connect } from "./database.ts";
import type { OldText } from "./old-release.ts";
import { LAST, type Parts, RECORD } from "./parts.ts";
import { createSaves, SAVE, saveKey } from "./saves.ts";
import { createSettings } from "./settings.ts";
import { createShelf, localTexts, type Soon } from "./shelf.ts";
import type { ImportReport } from "./transfer.ts";

export interface BrowserStore extends Store {
  /** False while something is in memory only, which a reload would lose. */
  isAllStored(): boolean;
  /** Rejects, rather than leave anything out, with a `GameError` coded `storage` or `newer`. */
  exportAll(): Promise<Blob>;
  /** Rejects with a `GameError` coded `oversized`, `foreign`, `newer`, `damaged` or `storage`. */
  importAll(file: Blob): Promise<ImportReport>;
}

/** A frozen tab can hold the database up. The game then starts without it, and catches up when it opens. */
const PATIENCE = 3000;

/** Upkeep reads every save, so it waits until the move that called for it is drawn. */
const UPKEEP_DELAY = 1000;
const FEW_SAVES = 10;

const OLD_KEY = /^rimpiattino:(save:|journal:|aside:|settings$|last$)/;
const ADOPTED = "format1:adopted";

/** `soon` chooses the moment at which writes leave the memory. */
export async function openStore(games: readonly Game[], soon: Soon = (job) => job()): Promise<BrowserStore> {
  const faults = new Set<StorageFault>();
  const faultListeners: ((fault: StorageFault) => void)[] = [];
  const changeListeners: (() => void)[] = [];
  const announce = (): void => changeListeners.forEach((listener) => listener());

  function report(fault: StorageFault): void {
    if (faults.has(fault)) return;
    faults.add(fault);
    faultListeners.forEach((listener) => listener(fault));
  }

  const database = connect();
  const shelf = createShelf(database, report, announce, soon);
  const saves = createSaves(games, shelf, soon);
  const settings = createSettings(games, shelf);
  let isHeldUp = true;
  const parts: Parts = {
    games,
    database: (...task) =>
      isHeldUp ? Promise.reject(new Error("The database is held up.")) : database(...task),
    shelf,
    saves,
    settings,
    report,
  };

  /** Format 1's texts stay where they are, for a tab of that release. Each is taken in when it changes. */
  async function adoptOldTexts(): Promise<void> {
    const all = localTexts((key) => OLD_KEY.test(key));
    const hashes = all.map(([key, text]) => hashText(key + text));
    const adopted = shelf.read(ADOPTED, (data) => new Set(data as number[]));
    const fresh: OldText[] = all.filter((_, index) => !adopted?.has(hashes[index]));
    if (fresh.length === 0) return;
    (await import("./old-release.ts")).adopt(parts, fresh);
    shelf.write(ADOPTED, hashes);
    announce();
  }

  let adopting = Promise.resolve();

  async function catchUp(): Promise<void> {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    const refreshed = shelf.refresh().catch(() => {});
    await Promise.race([refreshed.then(() => (isHeldUp = false)), patience]);
    await (adopting = adopting.then(adoptOldTexts).catch(() => report("storage")));
  }

  let upkeep: ReturnType<typeof setTimeout>;

  function planUpkeep(): void {
    clearTimeout(upkeep);
    // What it fails to do now, it does the next time.
    upkeep = setTimeout(
      () => import("./upkeep.ts").then(({ tidy }) => tidy(parts)).catch(() => {}),
      UPKEEP_DELAY,
    );
  }

  /** Leaving a try and taking that back go by their time, so no two of them may share one. */
  const leftAt = new Map<string, number>();

  function keepRecord(record: KeptRecord): void {
    const { id, result } = record;
    const at = result === "left" ? Math.max(record.at, (leftAt.get(id) ?? -1) + 1) : record.at;
    leftAt.set(id, at);
    shelf.write(`${RECORD}${id}:${at}:${result}`, { ...record, at });
    planUpkeep();
  }

  addEventListener("storage", ({ newValue }) => newValue && catchUp());
  // A frozen page misses the `storage` event.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  await catchUp();

  return {
    listSaves: saves.list,
    loadSave: (setup) => saves.load(saveKey(setup)),
    storeSave(save) {
      if (!shelf.text(saveKey(save.setup)) && shelf.keys(SAVE).length >= FEW_SAVES) planUpkeep();
      saves.store({ ...save, imported: undefined });
    },
    loadLastPlayed() {
      const key = shelf.read(LAST, String);
      return key?.startsWith(SAVE) ? saves.load(key) : null;
    },
    markLastPlayed: (setup) => shelf.write(LAST, saveKey(setup)),

    loadSettings: settings.load,
    changeSettings(changes) {
      const present = settings.load();
      const isChange = ([name, value]: [string, unknown]): boolean => value !== present[name];
      settings.choose(Object.fromEntries(Object.entries(changes).filter(isChange)));
    },

    storeRecord: keepRecord,
    withdrawRecord: (record) => keepRecord({ ...record, result: "left", withdrawn: true }),
    loadRecords: async () => (await import("./records.ts")).loadRecords(parts),
    clearRecords: async () => (await import("./records.ts")).clearRecords(parts),

    onOutsideChange: (listener) => void changeListeners.push(listener),
    onFault(listener) {
      faultListeners.push(listener);
      faults.forEach((fault) => listener(fault));
    },

    isAllStored: shelf.isAllStored,
    exportAll: async () => (await import("./transfer.ts")).exportAll(parts),
    importAll: async (file) => (await import("./transfer.ts")).importAll(parts, file).finally(announce),
  };
}
